// The one place where what happens next is decided.
import { showClue, withClue } from '../game/clue.ts';
import { takeAdvice, uncoverLetter } from '../game/hints.ts';
import { standings } from '../game/match.ts';
import { giveUp, TOO_LONG } from '../game/stages.ts';
import { message } from '../messages/message.ts';
import { asHint } from '../solver/explain.ts';
import type { Action, Effect } from './actions.ts';
import { controlsOf } from './controls.ts';
import { copySecretLink, openLink, shareMatch } from './links.ts';
import { makeMove, showThought } from './modes/computerGuesses.ts';
import { askForPick, startPick } from './modes/computerSets.ts';
import { wayOf } from './modes/index.ts';
import { endMatch, matchSession, replay } from './modes/inMatch.ts';
import { backToStart, submitToGame } from './modes/twoPlayers.ts';
import { chooseOptions, followAddress } from './options.ts';
import { askFirst, replacing } from './questions.ts';
import { isWorthKeeping, offerOf, resume, withOffer } from './resuming.ts';
import {
  step,
  viewOf,
  withGame,
  withMessage,
  withNotice,
  withSession,
  type State,
  type Step,
} from './state.ts';

/** Never changes the state that it is given. What must happen outside comes back as effects. */
export function update(before: State, action: Action): Step {
  if ('turn' in action && action.turn !== before.turn) return step(before);
  const { state, effects } = apply(before, action);
  const isLoading = action.type === 'loaded';
  if (state.session === before.session && !isLoading) return { state, effects };

  const { session } = state;
  const [view, viewBefore] = [viewOf(session), viewOf(before.session)];
  const isNewStage = view.stage !== viewBefore.stage;
  const settled: State = {
    ...state,
    turn: state.turn + 1,
    draft: isNewStage ? '' : state.draft,
    thought: isNewStage ? null : state.thought,
    notices: isNewStage ? state.notices.filter(({ until }) => until !== 'stage') : state.notices,
  };
  const save: Effect[] =
    session === before.session ? [] : [{ kind: 'save', session, isKept: isWorthKeeping(session) }];
  const reactions = wayOf(session.mode).react?.(settled, session.mode, isLoading ? null : viewBefore) ?? [];
  return step(settled, ...effects, ...save, ...reactions);
}

function apply(state: State, action: Action): Step {
  const { session } = state;
  const { game, mode } = session;
  const view = viewOf(session);
  const isOffered = controlsOf(session).some((control) => control === action.type);
  const nothing = step(state);

  switch (action.type) {
    // The field and the keys.
    case 'type':
      return step({ ...state, draft: action.text });
    case 'enter':
      if (view.stage === 2) return wayOf(mode).next(state, mode);
      // A refused secret stays in the field, to be corrected.
      return submit({ ...state, draft: view.stage === 0 ? action.text : '' }, action.text);
    case 'pressKey':
      return view.stage === 1 && mode.kind !== 'computerGuesses' ? submit(state, action.text) : nothing;
    case 'refuseHuge':
      return step(withMessage(state, TOO_LONG));

    // The round.
    case 'setClue':
      return view.stage === 0 ? step(withGame(state, withClue(game, action.text, action.shown))) : nothing;
    case 'showClue':
      return isOffered ? step(withGame(state, showClue(game))) : nothing;
    case 'hint':
      if (!isOffered) return nothing;
      return view.language === 'en' && view.script === 'Latin'
        ? step(state, { kind: 'think', turn: state.turn, view })
        : step(withGame(state, uncoverLetter(game)));
    case 'giveUp':
      return step(withGame(state, giveUp(game)));
    case 'shareResult':
      return isOffered ? step(state, { kind: 'shareResult', view }) : nothing;

    // The computer.
    case 'pick':
      return isOffered ? askForPick(state) : nothing;
    case 'picked':
      return startPick(state, action.pick);
    case 'toggleComputer': {
      const kind = mode.kind === 'computerGuesses' ? 'twoPlayers' : 'computerGuesses';
      return isOffered ? step({ ...state, session: { ...session, mode: { kind } } }) : nothing;
    }
    case 'vetted':
      return action.objection ? step(withMessage(state, action.objection)) : submitToGame(state, action.text);
    case 'thought':
      return mode.kind === 'computerGuesses'
        ? showThought(state, action.thought)
        : step(withGame(state, takeAdvice(game, asHint(action.thought))));
    case 'computerMoves':
      return makeMove(state);

    // Matches.
    case 'startMatch':
      return replacing(state, action, 'ask.cause.match', () =>
        step(withSession(state, matchSession(action.match, action.options, action.name)), {
          kind: 'closeDialogs',
        }),
      );
    case 'endMatch': {
      const question = {
        title: message('ask.end.match'),
        text: message('ask.cause.scores'),
        yes: message('ask.end.match.yes'),
        action,
      };
      return mode.kind === 'inMatch' ? askFirst(state, question, () => endMatch(state, mode)) : nothing;
    }
    case 'closeMatch':
    case 'replayMissed':
    case 'replayList': {
      if (mode.kind !== 'inMatch' || !standings(mode.match).isOver) return nothing;
      if (action.type === 'closeMatch') return backToStart(state);
      return replay(
        state,
        mode,
        action.type === 'replayList' ? (mode.match.entries ?? []) : standings(mode.match).missed,
      );
    }

    // Links.
    case 'copyLink':
      return isOffered ? copySecretLink(state) : nothing;
    case 'shareMatch':
      return isOffered && mode.kind === 'inMatch' ? shareMatch(state, mode) : nothing;
    case 'linkOpened':
      return openLink(state, action);
    case 'linkRefused':
      return step(withNotice(state, message(`link.${action.problem}`)));

    // Arriving, and coming back.
    case 'loaded': {
      const followed = followAddress(state, action);
      return step(followed.state, ...followed.effects, { kind: 'findSaves' });
    }
    case 'foundSaves':
      return step(withOffer(state, action.saves));
    case 'continue': {
      const offer = offerOf(state);
      return offer ? step(state, { kind: 'load', id: offer.id }) : nothing;
    }
    case 'resume':
      return offerOf(state) ? resume(state, action.saved) : nothing;
    case 'dismissOffer':
      return step({ ...state, offer: null });

    // Settings, questions and notices.
    case 'configure':
      return step(
        { ...state, settings: { ...state.settings, ...action.change } },
        { kind: 'saveSettings', change: action.change },
      );
    case 'chooseOptions':
      return chooseOptions(state, action);
    case 'answer': {
      const answered = { ...state, question: null };
      if (action.isYes && state.question) {
        return apply(answered, { ...state.question.action, isAgreed: true });
      }
      // Saved again at this address, so that a reload doesn't ask again.
      return step(answered, { kind: 'save', session, isKept: isWorthKeeping(session) });
    }
    case 'notify':
      return step(withNotice(state, action.message, action.until));
    case 'dismiss':
      return step({ ...state, notices: state.notices.filter((notice) => notice !== action.notice) });
  }
}

function submit(state: State, text: string): Step {
  const { mode } = state.session;
  return wayOf(mode).submit?.(state, mode, text) ?? submitToGame(state, text);
}
