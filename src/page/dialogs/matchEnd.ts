import { html } from 'lit-html';
import { standings, type Match } from '../../game/match.ts';
import { button } from '../dom.ts';
import { text } from '../say.ts';
import type { Store } from '../store.ts';
import { closeDialog, openDialog, primary } from './dialog.ts';

/** The winner and the missed words. Closing it ends the match. */
export function openMatchEnd(store: Store): void {
  const { mode, link } = store.state.session;
  if (mode.kind !== 'inMatch' || !standings(mode.match).isOver) return;
  const { scores, missed } = standings(mode.match);
  const isAlone = scores.length === 1;
  const again = (): unknown =>
    link && button(text('dialog.end.again'), () => store.dispatch({ type: 'replayList' }));
  openDialog({
    name: 'ending',
    contents: () => ({
      title: verdictOf(mode.match),
      body: html`<ul class="scores" ?hidden=${isAlone}>
          ${scores.toSorted((first, second) => second.points - first.points).map(({ name, points }) => html`<li><bdi>${name}</bdi> <b>${text('dialog.end.points', { count: points })}</b></li>`)}
        </ul>
        ${
          missed.length > 0
            ? html`<h3>${text('dialog.end.missed')}</h3>
                <ul>
                  ${missed.map(
                    ({ word, clue }) =>
                      html`<li>
                        <b><bdi>${word}</bdi></b
                        >${clue && html` – <bdi>${clue}</bdi>`}
                      </li>`,
                  )}
                </ul>`
            : html`<p>${text('dialog.end.noneMissed')}</p>`
        }`,
      buttons:
        missed.length > 0
          ? [
              again(),
              button(text('dialog.done'), () => closeDialog('ending')),
              primary(text('dialog.end.replayMissed'), true),
            ]
          : [again(), primary(text('dialog.done'), true)],
    }),
    onSubmit: () => store.dispatch({ type: 'replayMissed' }),
    onClose: () => store.state.session.mode === mode && store.dispatch({ type: 'closeMatch' }),
  });
}

function verdictOf(match: Match): string {
  const { leaders, scores, rounds } = standings(match);
  if (scores.length === 1) return text('dialog.end.alone', { points: scores[0]?.points ?? 0, rounds });
  return leaders.length === 1
    ? text('dialog.end.winner', { name: leaders.join() })
    : text('dialog.end.draw', { names: { and: leaders } });
}
