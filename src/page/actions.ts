// The buttons around the field: when each one shows, and what it does.
import { giveUp, showClue } from '../game/index.ts';
import { byId } from './dom.ts';
import { focusField } from './field.ts';
import {
  withClueDialog,
  withGuesses,
  withHelp,
  withLists,
  withMatchSetup,
  withPicks,
  withSettings,
  withSharing,
} from './onDemand.ts';
import type { State, Store } from './store.ts';

type Action = readonly [shows: (state: State) => boolean, run: (store: Store) => void];

const always = (): boolean => true;
const isFree = ({ session }: State): boolean => session.match === null;
const isPlayerGuessing = ({ view, session }: State): boolean =>
  view.stage === 1 && session.computer?.seat !== 'guesses';
const pick = (store: Store): void => withPicks((picks) => picks.pickForPlayer(store));

/** By the id of the button. */
const ACTIONS: Readonly<Record<string, Action>> = {
  help: [always, () => withHelp((help) => help.openHelp())],
  settings: [always, (store) => withSettings((settings) => settings.openSettings(store))],

  pick: [isFree, pick],
  'computer-guesses': [isFree, toggleComputer],
  'add-clue': [always, (store) => withClueDialog((clue) => clue.openClue(store))],
  'copy-link': [always, (store) => withSharing((sharing) => sharing.copySecretLink(store))],
  lists: [isFree, (store) => withLists((lists) => lists.openLists(store))],
  match: [isFree, (store) => withMatchSetup((setup) => setup.openMatchSetup(store, null))],

  'show-clue': [
    ({ view }) => view.stage === 1 && view.hasClue && view.clue === null,
    (store) => store.changeGame(showClue),
  ],
  hint: [isPlayerGuessing, (store) => withGuesses((guesses) => guesses.giveHint(store))],
  'give-up': [
    ({ view }) => view.stage === 1,
    (store) => store.play({ ...store.state.session, game: giveUp(store.state.session.game) }, ''),
  ],

  'pick-again': [({ view, session }) => view.stage === 2 && session.computer?.seat === 'picks', pick],
  'share-result': [
    ({ view }) => view.stage === 2,
    (store) => withSharing((sharing) => sharing.shareResult(store.state.view)),
  ],
};

export function connectActions(store: Store): void {
  for (const [id, [, run]] of Object.entries(ACTIONS)) byId(id).onclick = () => run(store);
  store.watchPlay((state) => {
    const { view, session } = state;
    for (const [id, [shows]] of Object.entries(ACTIONS)) {
      if (!shows(state) && document.activeElement === byId(id)) focusField();
      byId(id).hidden = !shows(state);
    }
    byId('choices').hidden = view.stage !== 0;
    byId('computer-guesses').ariaPressed = String(session.computer?.seat === 'guesses');
    byId('clue-label').textContent = view.hasClue ? 'Edit clue' : 'Add a clue';
  });
}

function toggleComputer(store: Store): void {
  const { session } = store.state;
  store.play({ ...session, computer: session.computer ? null : { seat: 'guesses' } });
}
