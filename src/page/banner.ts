// The line above the sheet: the scoreboard of a match, or what the computer is doing.
import { standings, withResult, type Match, type View } from '../game/index.ts';
import { endEarly } from '../game/match.ts';
import { confirmLoss } from './dialogs/dialog.ts';
import { button, byId, element, isolated } from './dom.ts';
import { inBackground } from './notices.ts';
import { withSettings, withSharing } from './onDemand.ts';
import { matchSession, type Computer } from './session.ts';
import type { Store } from './store.ts';

export function connectBanner(store: Store): void {
  const banner = byId('banner');
  const [line, scores] = [element('p', { ariaLive: 'polite' }), element('ul', { ariaLabel: 'Scores' })];
  const share = button('Share', () => withSharing((sharing) => sharing.shareMatch(store)));
  const end = button('End match', () => inBackground(endMatch(store)));
  const change = button('Change', () => withSettings((settings) => settings.openSettings(store)));
  banner.append(line, scores, element('div', { className: 'row' }, share, end, change));

  store.watchPlay(({ session: { match, computer, game }, view }) => {
    banner.hidden = !match && !computer;
    scores.hidden = end.hidden = !match;
    share.hidden = !match?.entries || match.players.length === 1;
    change.hidden = computer?.seat !== 'picks';
    const words = match ? matchLine(match, view) : computer ? [computerLine(computer, view)] : [];
    if (element('p', {}, ...words).textContent !== line.textContent) line.replaceChildren(...words);
    scores.replaceChildren(...(match ? scoreItems(withResult(match, game), standings(match).guesser) : []));
  });
}

function matchLine(match: Match, { stage }: View): (string | Node)[] {
  const { round, rounds, guesser, setter } = standings(match);
  const nameOf = (player: number): Node => isolated(match.players[player] ?? '');
  const place = `${match.entries ? 'Word' : 'Round'} ${round} of ${rounds}`;
  if (match.players.length === 1 || stage === 2) return [place];
  if (stage === 0 && setter !== null) {
    return [`${place} · `, nameOf(setter), ' sets a secret for ', nameOf(guesser)];
  }
  return [`${place} · `, nameOf(guesser), ' to guess'];
}

function scoreItems(match: Match, guesser: number): HTMLElement[] {
  return standings(match).scores.map(({ name, points }, player) =>
    element(
      'li',
      { ariaCurrent: String(player === guesser) },
      isolated(name),
      ': ',
      element('b', {}, String(points)),
    ),
  );
}

function computerLine(computer: Computer, { stage, outcome, remaining }: View): string {
  if (computer.seat === 'picks') return computer.label;
  if (stage === 0) return 'Type an English secret, and the computer will guess it.';
  if (stage === 1) return 'The computer is guessing. It sees only what you see.';
  if (outcome === 'won') return 'The computer found it.';
  return remaining === 0 ? 'You beat the computer!' : 'You stopped the computer.';
}

async function endMatch(store: Store): Promise<void> {
  if (
    !(await confirmLoss(
      'End this match?',
      'The scores so far will decide it.',
      'End the match',
      'Keep playing',
    ))
  ) {
    return;
  }
  const { match, game } = store.state.session;
  if (match) store.play(matchSession(endEarly(withResult(match, game)), game.options), '');
}
