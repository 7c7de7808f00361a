// What can happen to the state, and what the state can ask of the world. Both are plain data.
import type { Clue } from '../game/game.ts';
import type { Match, Result, Task } from '../game/match.ts';
import type { Options } from '../game/options.ts';
import type { View } from '../game/view.ts';
import type { LinkProblem, Shared } from '../links/invitation.ts';
import type { DailyResult } from '../links/result.ts';
import type { Message } from '../messages/message.ts';
import type { Thought } from '../solver/knowledge.ts';
import type { ParCount } from '../words/par.ts';
import type { PickedWord, PickRequest } from '../words/pick.ts';
import type { DayPlayed, Tally } from '../words/record.ts';
import type { DayEntry } from '../words/schedule.ts';
import type { Deal } from './deal.ts';
import type { Saved, Session } from './session.ts';
import type { Settings } from './settings.ts';

/** The buttons that come and go. Each does something only while the screen offers it. */
export const CONTROLS = [
  'hint',
  'giveUp',
  'shareResult',
  'copyLink',
  'pick',
  'computerGuesses',
  'shareMatch',
  'endMatch',
  'closeMatch',
  'undo',
  'stop',
  'sendBack',
  'sayIt',
  'saveList',
  'playInTeams',
  'replayList',
  'nextPupil',
  'rematch',
] as const;

export type Control = (typeof CONTROLS)[number];

/** One of the game's own small dialogs, with what it holds. */
export type Dialog =
  | ({ readonly name: 'clue' } & Clue)
  | { readonly name: 'help'; readonly problem: Message | null }
  | { readonly name: 'settings'; readonly tally: Tally | null; readonly pars: readonly ParCount[] }
  /** A result is shown where the browser won't copy it. */
  | { readonly name: 'result' | 'licences'; readonly text: string };

/** The dialogs that need something from outside before they can open. */
type Fetched = 'settings' | 'licences' | 'lists' | 'matchSetup';

/** Something outside the round. It blocks nothing. */
export interface Notice {
  readonly message: Message;
  /** A `stage` notice goes when the stage changes, or the next one like it comes. */
  readonly until: 'stage' | 'dismissed';
}

/** A match, and where its words came from. */
export interface MatchPlan {
  readonly match: Match;
  /** The list's name, if it has one. */
  readonly name: string | null;
  /** The saved list that it is over. */
  readonly listId?: string;
  /** What is done with each word of a list. Without one, it is guessed. */
  readonly task?: Task;
  /** Whether each word is spoken, as its clue. */
  readonly isSpoken?: boolean;
  /** Where only some are. `isSpoken` then follows the word in play. */
  readonly spokenWords?: readonly string[];
  /** Its words are the class's hard words, though it has no teams. */
  readonly isClass?: boolean;
  readonly deal?: Deal;
}

/** A pupil comes to a list. */
interface Arrival {
  /** In seconds. */
  readonly time: number;
  /** 32 random bits, for her results. */
  readonly playerId: number;
}

/** A finished word of a match, for the store of hard words. */
export interface WordNote {
  readonly result: Result;
  readonly language: string;
  readonly isClass: boolean;
  readonly listId: string | null;
}

type FromPlayer =
  | {
      readonly type:
        | Exclude<Control, 'nextPupil'>
        | 'daily'
        | 'continue'
        | 'dismissOffer'
        | 'refuseHuge'
        | 'fillScreen'
        | 'downloadGame';
    }
  /** Enter means `submit` in stages 0 and 1, and `next` at the reveal. A letter key means `submit`. */
  | { readonly type: 'enter' | 'pressKey' | 'submit' | 'type' | 'setName'; readonly text: string }
  | { readonly type: 'next' }
  | ({ readonly type: 'nextPupil' } & Arrival)
  | { readonly type: 'takeNewVersion' }
  | { readonly type: 'review' }
  /** Up or Down in the phrase game. */
  | { readonly type: 'recall'; readonly steps: 1 | -1 }
  | { readonly type: 'open'; readonly dialog: 'help' | 'clue' | Fetched }
  | { readonly type: 'show'; readonly dialog: Dialog | null }
  | { readonly type: 'chooseLives'; readonly lives: number }
  /** What was typed while the page was loading. */
  | {
      readonly type: 'typedEarly';
      readonly entered: readonly string[];
      readonly typed: string;
      readonly hasLink: boolean;
    }
  | { readonly type: 'setClue'; readonly text: string; readonly shown: boolean }
  | { readonly type: 'configure' | 'choosePick'; readonly change: Partial<Settings> }
  | { readonly type: 'chooseOptions'; readonly change: Partial<Options> }
  | { readonly type: 'startMatch'; readonly mode: MatchPlan; readonly options: Options }
  | { readonly type: 'answer'; readonly isYes: boolean }
  | { readonly type: 'dismiss'; readonly notice: Notice };

type FromOutside =
  /** The page has loaded. `query` is null if it is the one that the tab's session was played at. */
  | { readonly type: 'loaded'; readonly query: string | null }
  | { readonly type: 'notify'; readonly message: Message; readonly until?: Notice['until'] }
  /** Notices whose ids start so have stopped being true. */
  | { readonly type: 'retract'; readonly start: string }
  | { readonly type: 'translated'; readonly language: string }
  | { readonly type: 'voices'; readonly languages: readonly string[] }
  /** Speech is refused until the player presses something, which `pressed` then tells of. */
  | { readonly type: 'speechRefused' | 'pressed' | 'speechFailed' }
  | { readonly type: 'offlineCopy'; readonly copy: 'kept' | 'outdated' }
  | { readonly type: 'linkRefused'; readonly problem: LinkProblem }
  | ({
      readonly type: 'linkOpened';
      readonly shared: Shared;
      readonly link: string;
      /** Whether this device made it. */
      readonly isOwn?: boolean;
      readonly saved: Saved | null;
    } & Arrival)
  | { readonly type: 'resultSent'; readonly attempt: number }
  /** Newest first. */
  | { readonly type: 'foundSaves'; readonly saves: readonly Saved[] }
  /** Another tab has saved. If it has the same link open, this is where that now stands. */
  | { readonly type: 'otherTab'; readonly movedOn: Session | null }
  | { readonly type: 'resume'; readonly saved: Saved | null }
  | { readonly type: 'picked'; readonly turn: number; readonly pick: PickedWord | null }
  | {
      readonly type: 'dailyOpened';
      readonly language: string;
      readonly day: string;
      readonly entry: DayEntry;
      readonly isPlayed: boolean;
      readonly saved: Saved | null;
    }
  /** The tab was loaded or came back into view, or the date changed. */
  | { readonly type: 'woken'; readonly today: string }
  | { readonly type: 'due'; readonly count: number }
  | { readonly type: 'recorded'; readonly record: Message }
  | { readonly type: 'thought'; readonly turn: number; readonly thought: Thought }
  | { readonly type: 'computerMoves'; readonly turn: number };

export type Action = (FromPlayer | FromOutside) & {
  /** When it was dispatched, in milliseconds. The store fills it in. */
  readonly at?: number;
  /** An action that would lose something comes back with this once the player has said yes. */
  readonly isAgreed?: true;
};

export type ActionOf<Type extends Action['type']> = Action & { readonly type: Type };

export type Sound = 'hit' | 'miss' | 'turn' | 'win' | 'loss' | 'podium';

export type Dispatch = (action: Action) => void;

export type Effect =
  /** `isKept` says whether it should outlive the tab. */
  | { readonly kind: 'save'; readonly session: Session; readonly isKept: boolean }
  | { readonly kind: 'saveSettings'; readonly change: Partial<Settings> }
  | { readonly kind: 'findSaves' }
  | { readonly kind: 'takeNewVersion' }
  | { readonly kind: 'load'; readonly id: string }
  /** This tab carries on from that save. */
  | { readonly kind: 'takeOver'; readonly id: string }
  | { readonly kind: 'think'; readonly turn: number; readonly view: View }
  | { readonly kind: 'openDaily'; readonly language: string }
  | { readonly kind: 'wait'; readonly milliseconds: number; readonly action: Action }
  | { readonly kind: 'pick'; readonly turn: number; readonly request: PickRequest }
  | {
      readonly kind: 'record';
      readonly view: View;
      readonly daily: DayPlayed | null;
      readonly isNew: boolean;
    }
  | {
      readonly kind: 'shareResult';
      readonly view: View;
      readonly guesser: 'player' | 'computer';
      readonly daily: DailyResult | null;
    }
  | { readonly kind: 'copyLink' | 'showLink' | 'saveList' | 'playInTeams'; readonly shared: Shared }
  /** Undo takes the last note back. */
  | ({ readonly kind: 'noteWord' | 'forgetWord' } & WordNote)
  | { readonly kind: 'review' }
  | { readonly kind: 'sound'; readonly sounds: readonly Sound[] }
  | { readonly kind: 'rematch' }
  | { readonly kind: 'speak'; readonly text: string; readonly language: string; readonly rate?: number }
  | { readonly kind: 'open'; readonly dialog: Fetched }
  | { readonly kind: 'showDialogs' | 'closeDialogs' | 'fillScreen' | 'downloadGame' };
