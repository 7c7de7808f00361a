// The teams' points. The style sheet gives each its colour and shape by its place in the list.
import { html, type TemplateResult } from 'lit-html';
import type { Game } from '../../game/game.ts';
import { standings, withResult, type Match } from '../../game/match.ts';
import { hasWinner } from '../../play/modes/inMatch.ts';
import { text } from '../say.ts';

/** A round at its reveal is counted already. At the end, the canvas has the scores. */
export function scoreboard(match: Match, game: Game): TemplateResult | null {
  const { guesser, isOver } = standings(match);
  if (isOver || !hasWinner(match)) return null;
  const items = standings(withResult(match, game)).scores.map(
    ({ name, points }, player) =>
      html`<li aria-current=${player === guesser}>
        <span><bdi>${name}</bdi>: </span><b>${points}</b>
      </li>`,
  );
  return html`<ul aria-label=${text('match.scores')}>
      ${items}
    </ul>
    <small>${match.hintsCost && text('match.rule')}</small>`;
}
