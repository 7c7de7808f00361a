// The rules and the language: from the controls, or from the address.
import { LANGUAGES, newGame, RULES, standings, type Options } from '../game/index.ts';
import { messages } from '../game/messages.ts';
import { parseOptions } from '../game/options.ts';
import { confirmLoss } from './dialogs/dialog.ts';
import { byId, element } from './dom.ts';
import { causeOf, inBackground, notify } from './notices.ts';
import type { Store } from './store.ts';

export function connectOptions(store: Store): void {
  const language = byId<HTMLSelectElement>('language');
  const radios = RULES.map((rules) => {
    const { name, summary } = messages.rules[rules];
    const radio = element('input', { type: 'radio', name: 'rules', value: rules, title: summary });
    radio.onchange = () => choose({ rules });
    byId('rules').append(element('label', {}, radio, name));
    return radio;
  });
  language.append(
    ...Object.entries(LANGUAGES).map(([code, { name }]) =>
      element('option', { value: code, lang: code }, name),
    ),
  );
  language.onchange = () => choose({ language: language.value });

  const show = (): void => {
    const { view } = store.state;
    for (const radio of radios) radio.checked = radio.value === view.rules;
    language.value = view.language;
    byId('rules-line').textContent = messages.rules[view.rules].summary;
  };
  const choose = (change: Partial<Options>): void => inBackground(chooseOptions(store, change).then(show));
  store.watchPlay(show);
}

/** Changes the options, after asking if that would end a round, and remembers the choice. */
export async function chooseOptions(store: Store, change: Partial<Options>): Promise<void> {
  if (isAtStake(store) && !(await mayReplace(store, 'Changing the rules or language'))) return;
  restart(store, change);
  store.configure(change);
}

/** True at once if there is nothing to lose; otherwise asks. */
export async function mayReplace(store: Store, cause: string): Promise<boolean> {
  if (!isAtStake(store)) return true;
  const what = store.state.session.match ? 'match' : 'round';
  return confirmLoss(
    `End this ${what}?`,
    `${cause} ends the ${what} in progress.`,
    `End the ${what}`,
    'Keep playing',
  );
}

function isAtStake({ state: { view, session } }: Store): boolean {
  return view.stage === 1 || (session.match !== null && !standings(session.match).isOver);
}

/** A secret that is being typed survives the change, and so does its clue. */
function restart(store: Store, change: Partial<Options>): void {
  const { session, view, draft } = store.state;
  const game = {
    ...newGame({ ...session.game.options, ...change }),
    clue: view.stage === 0 ? session.game.clue : null,
  };
  const computer = session.computer?.seat === 'guesses' ? session.computer : null;
  store.play({ game, match: null, computer }, view.stage === 0 ? draft : '');
}

export function followAddress(store: Store): void {
  if (store.isResumed) return;
  const query = new URLSearchParams(location.search);
  const current = store.state.session.game.options;
  let wanted = current;
  for (const [parameter, option] of [
    ['rules', 'rules'],
    ['lang', 'language'],
  ] as const) {
    try {
      wanted = parseOptions({ ...wanted, [option]: query.get(parameter)?.slice(0, 40) ?? wanted[option] });
    } catch (error) {
      notify(`Part of this address was ignored. ${causeOf(error)}.`);
    }
  }
  if (wanted.rules === current.rules && wanted.language === current.language) return;
  if (!isAtStake(store)) return restart(store, wanted);
  inBackground(
    mayReplace(store, 'This address').then((isAgreed) =>
      isAgreed ? restart(store, wanted) : store.play(store.state.session),
    ),
  );
}
