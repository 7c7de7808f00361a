// What each action does, by itself.
import { showClue, withClue } from '../game/clue.ts';
import { uncoverLetter } from '../game/hints.ts';
import { matchAlone } from '../game/match.ts';
import { giveUp, TOO_LONG } from '../game/stages.ts';
import { message, NOT_LOADED } from '../messages/message.ts';
import type { Action } from './actions.ts';
import { controlsOf } from './controls.ts';
import { openLink, sharedOf, withDraft } from './links.ts';
import { hurried, makeMove, showThought } from './modes/computerGuesses.ts';
import { askForPick, isUntouchedPick, startPick } from './modes/computerSets.ts';
import { wayOf } from './modes/index.ts';
import { closeMatch, endedMatchOf, endMatch, undo, withMatch } from './modes/inMatch.ts';
import { dailyLink, startDaily } from './modes/daily.ts';
import { sendBack } from './modes/rally.ts';
import { backToStart, copySecretLink, submitToGame } from './modes/twoPlayers.ts';
import { chooseLives, chooseOptions, followAddress } from './options.ts';
import { askFirst, replacing } from './questions.ts';
import { dismissOffer, offerOf, resume, saving, takeOffer, withOffer } from './resuming.ts';
import { speaking, startSpelling } from './speech.ts';
import {
  step,
  viewOf,
  withGame,
  withMessage,
  withNotice,
  withoutNotices,
  freeSession,
  type State,
  type Step,
} from './state.ts';

export function apply(state: State, action: Action): Step {
  const { session } = state;
  const { game, mode } = session;
  const view = viewOf(session);
  const isOffered = controlsOf(state).some((control) => control === action.type);
  const match = isOffered && mode.kind === 'inMatch' ? mode : null;
  const nothing = step(state);

  switch (action.type) {
    // The field and the keys.
    case 'type':
      return step(withDraft(state, action.text));
    case 'enter':
      // Neither a guess that came too late nor an Enter that was hurrying the computer may skip the reveal.
      if (view.stage === 2 && action.text !== '') return step({ ...state, draft: '' });
      if (view.stage === 2) return state.hurries > 0 ? hurried(nothing) : wayOf(mode).next(state, mode);
      // A refused secret stays in the field, to be corrected.
      return submit({ ...state, draft: view.stage === 0 ? action.text : '' }, action.text);
    case 'next':
      return view.stage === 2 ? wayOf(mode).next(state, mode) : nothing;
    case 'pressKey':
      return view.stage === 1 && mode.kind !== 'computerGuesses' ? submit(state, action.text) : nothing;
    case 'typedEarly':
      return nothing;
    case 'refuseHuge':
      return step(withMessage(state, TOO_LONG));

    // The round.
    case 'setClue':
      return view.stage === 0
        ? step(withGame({ ...state, linked: null }, withClue(game, action.text, action.shown)))
        : nothing;
    case 'showClue':
      return isOffered ? step(withGame(state, showClue(game))) : nothing;
    case 'hint':
      return isOffered
        ? (wayOf(mode).hint?.(state, mode) ?? step(withGame(state, uncoverLetter(game))))
        : nothing;
    case 'giveUp': {
      const question = {
        title: message('ask.giveUp'),
        text: message('ask.giveUp.text'),
        yes: message('button.giveUp'),
        action,
      };
      return isOffered ? askFirst(state, question, () => step(withGame(state, giveUp(game)))) : nothing;
    }
    case 'shareResult': {
      const guesser = mode.kind === 'computerGuesses' ? 'computer' : 'player';
      return isOffered
        ? step(state, { kind: 'shareResult', view, guesser, day: mode.kind === 'daily' ? mode.day : null })
        : nothing;
    }

    case 'sayIt':
      return isOffered ? step(state, speaking(state)) : nothing;
    case 'voices':
      return action.languages.join() === state.voices.join()
        ? nothing
        : step(...startSpelling({ ...state, voices: action.languages }));

    // The computer.
    case 'pick':
      return isOffered ? askForPick(state) : nothing;
    case 'picked':
      return startPick(state, action.pick);
    case 'toggleComputer': {
      const kind = mode.kind === 'computerGuesses' ? 'twoPlayers' : 'computerGuesses';
      return isOffered ? step({ ...state, session: { ...session, mode: { kind } } }) : nothing;
    }
    case 'recorded':
      return view.stage === 2 ? step({ ...state, record: action.record }) : nothing;
    case 'calm':
      return action.hurries === state.hurries ? step({ ...state, hurries: 0 }) : nothing;
    case 'daily':
      return step(state, { kind: 'openDaily', language: game.options.language });
    case 'dailyOpened':
      if (session.link === dailyLink(action.language, action.day)) return nothing;
      return replacing(state, action, 'ask.cause.link', () =>
        action.saved ? resume(state, action.saved) : startDaily(state, action),
      );
    case 'stop':
      if (!isOffered) return nothing;
      return game.moves.length === 0
        ? backToStart(state)
        : replacing(state, action, 'ask.cause.stop', () => backToStart(state));
    case 'thought':
      return showThought(state, action.thought);
    case 'computerMoves':
      return makeMove(state);

    // Matches.
    case 'startMatch':
      return replacing(state, action, 'ask.cause.match', () => {
        // A practice must not cost a pupil the result that is still to be sent.
        const finished = endedMatchOf(session);
        const ended = finished && closeMatch(state, finished).state.session.ended;
        const kept = { ...(session.scene && { scene: session.scene }), ...(ended && { ended }) };
        const fresh = { ...state, session: { ...freeSession(action.options), ...kept } };
        return step(withMatch(fresh, { ...action.mode, kind: 'inMatch' }), { kind: 'closeDialogs' });
      });
    case 'endMatch':
      return match ? endMatch(state, match, action.isAgreed === true) : nothing;
    case 'undo':
      return match ? undo(state, match) : nothing;
    case 'closeMatch':
      return match ? closeMatch(state, match) : nothing;
    case 'replayList': {
      if (!match) return nothing;
      const again = matchAlone(match.match.entries ?? [], match.match.cluesShown);
      return step(withMatch(state, { ...match, match: again, attempt: (match.attempt ?? 0) + 1 }));
    }
    case 'shareMatch':
    case 'saveList':
    case 'playInTeams': {
      const kind = action.type === 'shareMatch' ? 'showLink' : action.type;
      return match ? step(state, { kind, shared: sharedOf(state, match) }) : nothing;
    }

    // Links.
    case 'copyLink':
      return isOffered ? copySecretLink(state) : nothing;
    case 'sendBack':
      return isOffered && mode.kind === 'inRally' ? sendBack(state, mode) : nothing;
    case 'setName': {
      if (mode.kind !== 'inRally') return nothing;
      const renamed = { ...state, session: { ...session, mode: { ...mode, me: action.text } } };
      return apply(renamed, { type: 'configure', change: { name: action.text } });
    }
    case 'linkOpened':
      return openLink(state, action);
    case 'linkRefused':
      return step(withNotice(withoutNotices(state, 'link'), message(`link.${action.problem}`)));

    // Arriving, and coming back.
    case 'loaded': {
      const followed = followAddress(state, action);
      return step(followed.state, ...followed.effects, { kind: 'findSaves' });
    }
    case 'foundSaves':
      return step(withOffer(state, action.saves));
    case 'continue':
      return takeOffer(state);
    case 'resume':
      return offerOf(state) ? resume(state, action.saved) : nothing;
    case 'dismissOffer':
      return dismissOffer(state);

    // Settings, questions and notices.
    case 'configure': {
      const { change } = action;
      // The player's own choice of scene overrules a link's.
      const { scene, ...unscened } = session;
      const settings = { ...state.settings, ...change };
      const next = { ...state, settings, session: change.scene && scene ? unscened : session };
      const isWished = 'level' in change || 'category' in change;
      return step(
        next,
        { kind: 'saveSettings', change },
        ...(isWished && isUntouchedPick(next) ? askForPick(next).effects : []),
      );
    }
    case 'translated':
      return step({ ...state, ui: action.language });
    case 'chooseLives':
      return chooseLives(state, action.lives);
    case 'chooseOptions':
      return chooseOptions(state, action);
    case 'answer': {
      const answered = { ...state, question: null };
      if (action.isYes && state.question) {
        return apply(answered, { ...state.question.action, isAgreed: true });
      }
      // Saved again at this address, so that a reload doesn't ask again.
      return step(answered, saving(session));
    }
    case 'notify':
      // A question that could not be shown is not left waiting.
      return step(
        withNotice(
          action.message === NOT_LOADED ? { ...state, question: null } : state,
          action.message,
          action.until,
        ),
      );
    case 'retract':
      return step(withoutNotices(state, action.start));
    case 'dismiss':
      return step({ ...state, notices: state.notices.filter((notice) => notice !== action.notice) });
  }
}

function submit(state: State, text: string): Step {
  const { mode } = state.session;
  return wayOf(mode).submit?.(state, mode, text) ?? submitToGame(state, text);
}
