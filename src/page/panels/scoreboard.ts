// The teams' points.
import { html, type TemplateResult } from 'lit-html';
import type { Scoreboard } from '../../play/modes/mode.ts';
import { say, text } from '../../platform/say.ts';

/** The style that gives an element a team's colour and shape. */
export function teamStyle(team: number): string {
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
