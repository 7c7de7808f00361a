// The teams' points. The style sheet gives each its colour and shape by its place in the list.
import { html, type TemplateResult } from 'lit-html';
import type { Scoreboard } from '../../play/modes/mode.ts';
import { say, text } from '../../platform/say.ts';

export function scoreboard({ scores, guesser, rule }: Scoreboard): TemplateResult {
  const items = scores.map(
    ({ name, points }, player) =>
      html`<li aria-current=${player === guesser}>
        <span><bdi>${name}</bdi>: </span><b>${points}</b>
      </li>`,
  );
  return html`<ul aria-label=${text('match.scores')}>
      ${items}
    </ul>
    <small>${rule && say(rule)}</small>`;
}
