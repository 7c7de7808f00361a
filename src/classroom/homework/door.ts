// The door is stage 0 of homework. It asks for a name, and shows nobody's work.
import * as v from 'valibot';
import { MAX_NAME_CHARACTERS, tidy } from '../../game/letters/text.ts';
import { COUNT, GAME } from '../../game/schemas.ts';
import { message, verbatim, type Message } from '../../messages/message.ts';
import { parseFragment } from '../../modes/friend/link.ts';
import { matchAlone } from '../../modes/teams/match.ts';
import { hasEnded, MATCH_DATA } from '../../modes/teams/rounds.ts';
import { control, type Control, type Mode } from '../../play/mode.ts';
import { withGame, withMode, type State } from '../../play/state.ts';
import { isNameTooLong } from '../results/link.ts';
import type { Pupil } from './pupils.ts';

declare module '../../play/actions.ts' {
  interface Actions {
    askWho: Asked;
    choosePupil: { pupil: Pupil };
    addPupil: { name: string };
    saveList: Plain;
    handIn: Plain;
  }
}

export const LINKED_LIST = v.object({
  ...MATCH_DATA.entries,
  kind: v.literal('homework'),
  /** The link's fragment, which holds the words. Homework that an earlier release began has the words instead. */
  fragment: v.optional(v.string()),
});

export type LinkedList = Readonly<v.InferOutput<typeof LINKED_LIST>>;

export const PLAYER = v.object({ id: COUNT, tryNumber: COUNT });

const LEFT = v.object({
  game: GAME,
  attempt: COUNT,
  player: v.optional(PLAYER),
  isSent: v.optional(v.boolean()),
});

/** A name that was entered, and the pupils who have it. */
interface Asked {
  readonly name: string;
  readonly pupils: readonly Pupil[];
}

export interface AtDoor {
  readonly kind: 'door';
  readonly list: LinkedList;
  /** Earlier releases asked for the name last. What they left of `list` waits here for its pupil. */
  readonly left?: v.InferOutput<typeof LEFT>;
  /** Never saved, so that the next to come sees no name. */
  readonly asked?: Asked;
}

export const DOOR: Mode<AtDoor> = {
  kind: 'door',
  schema: v.object({
    kind: v.literal('door'),
    list: v.pipe(LINKED_LIST, v.transform(withLinkWords)),
    left: v.optional(LEFT),
  }),
  pack: ({ kind, list, left }) => ({ kind, list: withoutLinkWords(list), left }),
  hasOwnLives: true,
  on: {
    // An Enter too many leaves the question standing.
    submit: (state, { text }, data) =>
      data.asked && text === '' ? state : ask(state, data, undefined, checkName(text)),
    askWho: (state, { name, pupils }, data) => ({ ...ask(state, data, { name, pupils }), draft: '' }),
    open: (state, _, data) => ({ ...ask(state, data), draft: '' }),
  },
  show: (_, { list, asked }) => ({
    headline: asked ? message('door.isItYou', { name: asked.name }) : message('door.prompt'),
    advice: null,
    placeholder: 'field.name',
    takesSecret: false,
    isMasked: false,
    hasOptions: false,
    hasSwitches: false,
    banner: describeList(list),
    bannerClass: 'homework',
    controls: asked ? listAnswers(asked) : [control('banner', { type: 'saveList' }, 'button.saveList')],
  }),
  describe: (_, { list }) => describeList(list),
  isUnderWay: (_, { list, left }) =>
    left !== undefined && (!hasEnded(list) || (left.player !== undefined && !left.isSent)),
};

function ask(state: State, data: AtDoor, asked?: Asked, refusal: Message | null = null): State {
  return withMode(withGame(state, { ...state.session.game, message: refusal }), { ...data, asked });
}

/** None of them is what Enter does, so a hurried Enter opens nobody's work. */
function listAnswers({ name, pupils }: Asked): Control[] {
  const yeses = pupils.map((pupil, place): Control => ({
    place: 'secret',
    action: { type: 'choosePupil', pupil },
    label: pupils.length > 1 ? numberName(name, place) : message('door.yes'),
  }));
  return [...yeses, control('secret', { type: 'addPupil', name }, 'door.no')];
}

/** `place` is hers among the pupils of that name, from 0. */
export function numberName(name: string, place: number): Message {
  return message('dialog.lists.numbered', { name, number: place + 1 });
}

/** Why the name won't do, or null. */
export function checkName(typed: string): Message | null {
  const name = tidy(typed);
  if (name === '') return message('dialog.send.noName');
  return isNameTooLong(name) ? message('dialog.send.longName', { limit: MAX_NAME_CHARACTERS }) : null;
}

export function describeList({ name }: LinkedList): Message {
  return verbatim(name ?? '') ?? message('dialog.share.list');
}

/** The list with nothing of anyone's play. */
export function toUnplayed({ kind, fragment, name, task, isSpoken, match }: LinkedList): LinkedList {
  return { kind, fragment, name, task, isSpoken, match: matchAlone(match.entries ?? [], match.cluesShown) };
}

/** Throws for a link that can't be read, so that the save is set aside. */
export function withLinkWords<List extends LinkedList>(list: List): List {
  const shared = list.fragment === undefined ? null : parseFragment(list.fragment);
  if (typeof shared === 'string') throw new RangeError(shared);
  return shared ? { ...list, match: { ...list.match, entries: shared.entries } } : list;
}

export function withoutLinkWords<List extends LinkedList>(list: List): List {
  return list.fragment ? { ...list, match: { ...list.match, entries: [] } } : list;
}
