// What to tell a player about a restored backup. Each sentence rests on what was really saved.
import * as v from 'valibot';
import { message, type Message, type MessageId } from '../messages/message.ts';
import type { Fault, Restored } from './backup.ts';

/** Faults past this many are only counted. */
const MOST_NAMED = 8;

type Counted = MessageId &
  `dialog.backup.${`${'lists' | 'sent' | 'results' | 'practice' | 'names' | 'setAside'}${string}` | 'recordFailed' | 'partNewer' | 'lostMore'}`;

export interface Changes {
  readonly isBroken: boolean;
  /** How many rounds the record gained. */
  readonly rounds: number;
  /** The backup has names that this device's own stand in the way of. */
  readonly keepsNames: boolean;
}

export function newsOf({ outcomes, faults }: Restored, { isBroken, rounds, keepsNames }: Changes): Message[] {
  const { lists, record, sent, results, practice, names, setAside } = outcomes;
  const counted = (id: Counted, count: number): Message[] => (count > 0 ? [message(id, { count })] : []);
  const nameOf = (list: unknown): string => v.parse(v.object({ name: v.string() }), list).name;
  const theirNames = new Set(lists.theirs.map(nameOf));
  const having = (problem: Fault['problem']): Fault[] => faults.filter((fault) => fault.problem === problem);

  const aboutLists = [
    ...counted('dialog.backup.lists', lists.saved.length),
    ...counted(
      'dialog.backup.listsRenamed',
      lists.saved.filter((list) => !theirNames.has(nameOf(list))).length,
    ),
  ];
  const others = [
    ...counted('dialog.backup.listsFailed', lists.failed.length),
    ...record.saved.map(() => message('dialog.backup.rounds', { count: rounds })),
    ...counted('dialog.backup.recordFailed', record.failed.length),
    ...counted('dialog.backup.results', results.saved.length),
    ...counted('dialog.backup.sent', sent.saved.length),
    ...counted('dialog.backup.resultsFailed', results.failed.length + sent.failed.length),
    ...counted('dialog.backup.practice', practice.saved.length),
    ...counted('dialog.backup.practiceFailed', practice.failed.length),
    ...counted('dialog.backup.names', names.saved.length),
    ...counted('dialog.backup.namesKept', Number(keepsNames)),
    ...counted('dialog.backup.namesFailed', names.failed.length),
    ...counted('dialog.backup.setAside', setAside.saved.length),
    ...counted('dialog.backup.setAsideFailed', setAside.failed.length),
    ...having('damaged').slice(0, MOST_NAMED).map(aboutDamage),
    ...counted('dialog.backup.lostMore', having('damaged').length - MOST_NAMED),
    ...counted('dialog.backup.partNewer', having('newer').length),
    ...having('altered').flatMap(({ name }) => (name ? message('dialog.backup.altered', { name }) : [])),
  ];
  if (!isBroken && aboutLists.length + others.length === 0) return [message('dialog.backup.nothingNew')];
  return [
    ...(isBroken ? [message('dialog.backup.broken')] : []),
    ...aboutLists,
    ...counted('dialog.backup.listsKnown', lists.theirs.length - lists.saved.length - lists.failed.length),
    ...others,
  ];
}

function aboutDamage({ kind, place, name }: Fault): Message {
  return name && (kind === 'lists' || kind === 'sent')
    ? message('dialog.backup.lostNamed', { kind, name })
    : message('dialog.backup.lost', { kind, place });
}
