// What the field and the buttons do to a round, unless the way to play says otherwise.
import { nextHint } from '../game/hints.ts';
import { giveUp, refusalOf, submit, TOO_LONG } from '../game/stages.ts';
import { tidy } from '../game/text.ts';
import type { Shared } from '../links/invitation.ts';
import type { DailyResult } from '../links/result.ts';
import { message } from '../messages/message.ts';
import type { ActionOf } from './actions.ts';
import { freeSession, nextOptionsOf, viewOf } from './session.ts';
import {
  ask,
  configure,
  ending,
  sceneOf,
  step,
  withGame,
  withMessage,
  withSession,
  type Handlers,
  type State,
  type Step,
} from './state.ts';

export const roundHandlers: Handlers = {
  type: (state, { text }) => step(withDraft(state, text)),
  recall,
  refuseHuge: (state) => step(withMessage(state, TOO_LONG)),
  submit: (state, { text }) => submitToGame(state, text),
  next: backToStart,
  stop: (state) =>
    state.session.game.moves.length === 0 ? backToStart(state) : ending('ask.cause.stop', backToStart(state)),
  hint: giveHint,
  giveUp(state, action) {
    if (action.isAgreed) return step(withGame(state, giveUp(state.session.game)));
    const [title, text, yes] = [message('ask.giveUp'), message('ask.giveUp.text'), message('button.giveUp')];
    return ask(state, { title, text, yes, action });
  },
  setName: (state, { text }) => configure(state, { name: text }),
  copyLink(state) {
    const from = tidy(state.settings.name);
    return copySecretLink(state, from ? { from } : {});
  },
  shareResult: (state) => shareResult(state, 'player', null),
  recorded: (state, { record }) => step(viewOf(state.session).stage === 2 ? { ...state, record } : state),
};

export function submitToGame(state: State, text: string): Step {
  return step(withGame(state, submit(state.session.game, text)));
}

export function giveHint(state: State): Step {
  return step(withGame(state, nextHint(state.session.game)));
}

export function backToStart(state: State): Step {
  const { ended } = state.session;
  const next = nextOptionsOf(state.session);
  // The first screen never plays `spell`.
  const options = next.rules === 'spell' ? { ...next, rules: state.settings.rules } : next;
  return step(withSession(state, { ...freeSession(options), ...(ended && { ended }) }));
}

export function shareResult(state: State, guesser: 'player' | 'computer', daily: DailyResult | null): Step {
  return step(state, { kind: 'shareResult', view: viewOf(state.session), guesser, daily });
}

export function copySecretLink(state: State, sender: Pick<Shared, 'from' | 'rally'>): Step {
  const { options, clue, secret } = state.session.game;
  const word = secret ?? tidy(state.draft);
  const refusal = refusalOf(word, options);
  if (refusal !== null) return step(withMessage(state, refusal));
  const shared = {
    options,
    cluesShown: clue?.shown ?? true,
    name: null,
    entries: [{ word, ...(clue && { clue: clue.text }) }],
    scene: sceneOf(state),
    ...sender,
  };
  return step({ ...state, linked: clue && { secret: word, clue } }, { kind: 'copyLink', shared });
}

/** A clue that has gone out in a link stays with that secret. */
function withDraft(state: State, draft: string): State {
  const { linked, session } = state;
  const clue = linked && (linked.secret === tidy(draft) ? linked.clue : null);
  const game = linked && clue !== session.game.clue ? { ...session.game, clue } : session.game;
  return withGame({ ...state, draft }, game);
}

function recall(state: State, action: ActionOf<'recall'>): Step {
  const { history } = viewOf(state.session);
  const { steps: before, draft } = state.recalled ?? { steps: 0, draft: state.draft };
  const steps = Math.min(history.length, Math.max(0, before + action.steps));
  const guess = history[history.length - steps];
  return step({
    ...state,
    draft: guess?.letters.join('') ?? draft,
    recalled: guess ? { steps, draft } : null,
  });
}
