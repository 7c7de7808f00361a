// The one place where what happens next is decided.
import { showClue, withClue } from '../game/clue.ts';
import { uncoverLetter } from '../game/hints.ts';
import { matchAlone } from '../game/match.ts';
import { giveUp, TOO_LONG } from '../game/stages.ts';
import type { View } from '../game/view.ts';
import { message } from '../messages/message.ts';
import type { Action, ActionOf } from './actions.ts';
import { controlsOf } from './controls.ts';
import { copySecretLink, openLink, sharedOf, withDraft } from './links.ts';
import { makeMove, showThought } from './modes/computerGuesses.ts';
import { askForPick, startPick } from './modes/computerSets.ts';
import { wayOf } from './modes/index.ts';
import { closeMatch, endedMatchOf, endMatch, undo, withMatch } from './modes/inMatch.ts';
import { submitToGame } from './modes/twoPlayers.ts';
import { chooseLives, chooseOptions, followAddress } from './options.ts';
import { askFirst, isAtStake, replacing } from './questions.ts';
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

/** Never changes the state that it is given. What must happen outside comes back as effects. */
export function update(before: State, action: Action): Step {
  if ('turn' in action && action.turn !== before.turn) return step(before);
  if (action.type === 'typedEarly') return replayTyping(before, action);
  const applied = apply(before, action);
  const isLoading = action.type === 'loaded';
  if (applied.state.session === before.session && !isLoading) return applied;

  const viewBefore = viewOf(before.session);
  const changed = settled(applied.state, viewBefore, action);
  const isNewWord = viewBefore.stage !== 1 || changed.session.game.secret !== before.session.game.secret;
  const [state, ...speech] = isNewWord ? startSpelling(changed) : [changed];
  const { session } = state;
  const save = session === before.session ? [] : [saving(session)];
  const reactions = wayOf(session.mode).react?.(state, session.mode, isLoading ? null : viewBefore) ?? [];
  return step(state, ...applied.effects, ...save, ...speech, ...reactions);
}

/** What follows from any change to the session. */
function settled(changed: State, before: View, action: Action): State {
  const state = { ...changed, turn: changed.turn + 1 };
  const view = viewOf(state.session);
  if (view.stage === before.stage) return state;

  const ending = view.stage === 2 ? wayOf(state.session.mode).ending?.(view) : null;
  const { secret, outcome, guessCount: count } = before;
  const isOnward = secret !== null && (action.type === 'enter' || action.type === 'picked');
  return {
    ...(ending ? withMessage(state, ending) : state),
    draft: '',
    thought: null,
    linked: null,
    lastResult: isOnward ? message(outcome === 'won' ? 'last.won' : 'last.lost', { secret, count }) : null,
    notices: state.notices.filter(({ until }) => until !== 'stage'),
    question: state.question?.action.type === 'giveUp' ? null : state.question,
  };
}

/** The loading page asked for a new secret, so its text is played only if that is what the game wants too. */
function replayTyping(state: State, { entered, typed, hasLink }: ActionOf<'typedEarly'>): Step {
  if (entered.length === 0 && typed === '') return step(state);
  if (hasLink || viewOf(state.session).stage !== 0) {
    return step(withNotice(state, message('notice.typedEarly'), hasLink ? 'dismissed' : 'stage'));
  }
  if (isAtStake(state.session)) return update(state, { type: 'type', text: typed || (entered.at(-1) ?? '') });
  let result = step(state);
  for (const [index, text] of [...entered, typed].entries()) {
    // After a refusal the secret is still in the field, so later typing follows it.
    const next = update(result.state, {
      type: index < entered.length ? 'enter' : 'type',
      text: result.state.draft + text,
    });
    result = step(next.state, ...result.effects, ...next.effects);
  }
  return result;
}

function apply(state: State, action: Action): Step {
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
      // A guess that came too late must not skip the reveal.
      if (view.stage === 2) {
        return action.text === '' ? wayOf(mode).next(state, mode) : step({ ...state, draft: '' });
      }
      // A refused secret stays in the field, to be corrected.
      return submit({ ...state, draft: view.stage === 0 ? action.text : '' }, action.text);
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
      return isOffered ? step(withGame(state, uncoverLetter(game))) : nothing;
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
      return isOffered ? step(state, { kind: 'shareResult', view, guesser }) : nothing;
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
    case 'vetted':
      return action.objection ? step(withMessage(state, action.objection)) : submitToGame(state, action.text);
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
      return step(
        { ...state, settings, session: change.scene && scene ? unscened : session },
        { kind: 'saveSettings', change },
      );
    }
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
      return step(withNotice(state, action.message, action.until));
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
