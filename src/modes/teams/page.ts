// A match on the page: the scoreboard, and what to do after its end.
import { html, nothing, type TemplateResult } from 'lit-html';
import { addDrawing, addPanel, controlButtons } from '../../page/panels.ts';
import { say, text } from '../../platform/say.ts';
import type { Store } from '../../play/store.ts';
import { badgeClipPath } from './badges.ts';
import { connectTeams } from './connect.ts';
import { finaleDrawing } from './drawing.ts';
import { findHardWords } from './match.ts';
import { plannedRounds } from './mode.ts';
import { findMatch, hasEnded, type MatchData } from './rounds.ts';
import { makeFinale, makeScoreboard, type Gain, type Score, type Scoreboard } from './screen.ts';
import { openSetup } from './setupDialog.ts';
import './styles.css';

export function start(store: Store): void {
  connectTeams(store);
  store.on('match', () => openSetup(store));
  addPanel('banner', () => {
    const data = findMatch(store.state.session);
    const board = data && makeScoreboard(data, store.state.session.game);
    return board && scoreboard(board, store.screen.stage);
  });
  addPanel('end', () => {
    const data = findMatch(store.state.session);
    return data && hasEnded(data) ? endPanel(store, data) : null;
  });
  addDrawing(() => {
    const data = findMatch(store.state.session);
    return data && hasEnded(data) ? finaleDrawing(makeFinale(data, plannedRounds(data))) : null;
  });
}

/** Nothing here takes the focus, so a stray key does nothing. */
function endPanel(store: Store, data: MatchData): TemplateResult {
  const { placings } = makeFinale(data, data.match.rounds);
  const hard = findHardWords(data.match);
  const { language } = store.screen.view;
  const words = html`<div class="hard" role="group" aria-labelledby="hard-words" tabindex="0">
    <b id="hard-words">${text('dialog.finale.hard', { count: hard.length })}</b>
    ${hard.map(({ word }) => html`<bdi lang=${language} translate="no">${word}</bdi> `)}
  </div>`;
  return html`<div>
    ${placings.length > 0 ? scoreList(placings) : null} ${hard.length > 0 ? words : null}
    <div class="row">${controlButtons(store, 'end')}</div>
  </div>`;
}

/** A screen reader hears the banner's own line instead of the place. While a secret is set, that line is on view. */
function scoreboard({ scores, guesser, gain, place }: Scoreboard, stage: number): TemplateResult {
  const teams = scores.map((score, team) => ({ ...score, team }));
  return html`${stage === 0 ? null : html`<p aria-hidden="true">${say(place)}</p>`}
  ${scoreList(teams, stage === 1 ? guesser : null, gain)}`;
}

function scoreList(
  teams: readonly Score[],
  inTurn: number | null = null,
  gain: Gain | null = null,
): TemplateResult {
  const items = teams.map(
    ({ team, name, points }) =>
      html`<li
        aria-current=${team === inTurn}
        .style=${`--team:var(--team-${team + 1});--shape:${badgeClipPath(team)}`}
        data-gain=${gain?.team === team && gain.points > 0 ? `+${gain.points}` : nothing}
      >
        <bdi translate="no">${name}</bdi><span class="spoken">: </span><b>${points}</b>
      </li>`,
  );
  return html`<ul class="scores" aria-label=${text('match.scores')}>
    ${items}
  </ul>`;
}
