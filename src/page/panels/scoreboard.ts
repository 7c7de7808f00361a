// Whose turn it is, and the teams' points.
import { html, type TemplateResult } from 'lit-html';
import { message } from '../../messages/message.ts';
import type { Scoreboard } from '../../play/modes/mode.ts';
import { say, text } from '../../platform/say.ts';

/** The style that gives an element a team's colour and shape. */
function teamStyle(team: number): string {
  return `--team:var(--team-${team + 1});--shape:var(--team-${team + 1}-shape)`;
}

export function scoreboard({ scores, rule }: Scoreboard, turn: number | null): TemplateResult {
  const items = scores.map(
    ({ name, points }, player) =>
      html`<li aria-current=${player === turn} .style=${teamStyle(player)}>
        <bdi>${name}</bdi><span class="spoken">: </span><b>${points}</b>
      </li>`,
  );
  return html`<ul aria-label=${text('match.scores')}>
      ${items}
    </ul>
    <small>${rule && say(rule)}</small>`;
}

/** Stands in for the team's name, to find its place in the sentence of any language. */
const NAME = '\ufffc';

/**
 * The banner's line for the eye, with the team's name large. It leaves out the last guess's points, which
 * the canvas shows. A screen reader hears the whole line instead.
 */
export function turnLine({ scores, place, isSpelling }: Scoreboard, team: number): TemplateResult {
  const sentence = say(message(isSpelling ? 'match.spelling' : 'match.guessing', { place, guesser: NAME }));
  const [before, after] = sentence.split(new RegExp(`\u2068?${NAME}\u2069?`));
  return html`<p class="turn" aria-hidden="true" .style=${teamStyle(team)}>
    <span>${before}</span><strong><bdi>${scores[team]?.name}</bdi></strong
    ><span>${after}</span>
  </p>`;
}
