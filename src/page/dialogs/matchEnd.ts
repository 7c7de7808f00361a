import { matchOfList, standings, type Match, type Standings } from '../../game/index.ts';
import { count } from '../../game/messages.ts';
import { button, element, isolated } from '../dom.ts';
import { matchSession, sessionOf } from '../session.ts';
import type { Store } from '../store.ts';
import { openDialog, primary } from './dialog.ts';

/** The winner and the missed words. Closing it ends the match. */
export function openMatchEnd(store: Store): void {
  const { match, game } = store.state.session;
  if (!match || !standings(match).isOver || document.querySelector('dialog.ending')) return;
  const { scores, missed } = standings(match);
  const scoreItems = scores
    .toSorted((first, second) => second.points - first.points)
    .map(({ name, points }) =>
      element('li', {}, isolated(name), element('b', {}, ` ${count(points, 'point')}`)),
    );
  const missedItems = missed.map(({ word, clue }) =>
    element('li', {}, element('b', {}, isolated(word)), ...(clue ? [' – ', isolated(clue)] : [])),
  );

  let next = sessionOf(game);
  const close = openDialog({
    title: verdictOf(match, standings(match)),
    className: 'ending',
    body: [
      element('ul', { className: 'scores' }, ...scoreItems),
      ...(missed.length > 0
        ? [element('h3', {}, 'Missed words'), element('ul', {}, ...missedItems)]
        : [element('p', {}, 'No word was missed.')]),
    ],
    buttons:
      missed.length > 0
        ? [button('Done', () => close()), primary('Play the missed words again', true)]
        : [primary('Done', true)],
    onSubmit() {
      if (missed.length > 0) {
        next = matchSession(matchOfList(match.players, missed, match.cluesShown), game.options);
      }
    },
    onClose: () => store.play(next, ''),
  });
}

function verdictOf({ players }: Match, { leaders, scores, rounds }: Standings): string {
  if (players.length === 1) return `${scores[0]?.points} of ${count(rounds, 'word')} guessed`;
  return leaders.length === 1
    ? `${leaders.join('')} wins!`
    : `A draw between ${new Intl.ListFormat('en').format(leaders)}`;
}
