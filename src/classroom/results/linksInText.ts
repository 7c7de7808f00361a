// Finds the result links in a chat or a mail, where lines may be wrapped and quoted. One link may hold a class's results.
import { linkWith } from '../../modes/friend/link.ts';
import { HASH_SIGN } from '../../platform/address.ts';
import { parseHomework, type Homework, type HomeworkProblem } from './link.ts';

type Reading = Homework | HomeworkProblem;

export const MAX_PASTED_CHARACTERS = 2_000_000;
/** Enough for a list of a thousand words, wrapped narrowly. */
const MAX_LINES_PER_LINK = 60;

const CLASS_VERSION = 1;
/** No result can hold this: every seventh character of `scramble`'s is a digit or a capital. */
const JOINT = 'andalso';
const WRAPPED_JOINT = new RegExp(JOINT.split('').join('\n?'));
/** A result may look like the start of another by chance, but hardly more often than this. */
const MAX_FALSE_STARTS = 3;

/** A sign that got into the end of a joint starts no link. */
const SIGN_IN_JOINT = new RegExp(`(${JOINT}?)${HASH_SIGN}`, 'g');
const START = String.raw`${HASH_SIGN}\n?([cr]\n?\d{1,6}\n?x)`;
/** A link may run on up to the next one, as only the checksum can tell where a result ends. */
const LINK = new RegExp(`${START}(.*?)(?=${START}|$)`, 'gs');
/** What no link holds, escaped or not. It is read as a line break. */
const GAP = /(?:%(?:25)*[0-9A-F]{2}|[^0-9A-Z])+/gi;

/** Several results' fragments as one. It starts with their count, so that a cut link shows how many are missing. */
export function makeClassFragment(fragments: readonly string[]): string {
  return [`c${CLASS_VERSION}x${fragments.length}`, ...fragments].join(JOINT);
}

/** One result's link to a line. */
export function makeClassFile(fragments: readonly string[], site: string | null): string {
  return fragments.map((fragment) => `${linkWith(fragment, site).url}\n`).join('');
}

export function findHomework(text: string): Reading[] {
  const unquoted = text
    .split(/[\r\n]+/)
    // Raw mail ends a wrapped line with `=`.
    .map((line) => line.trimEnd().replace(/^[>|\s]+|[\u00ad\u200b]|=$/g, ''))
    .join('\n')
    .replace(SIGN_IN_JOINT, '$1\n');
  return Array.from(unquoted.matchAll(LINK)).flatMap(([, wrapped = '', after = '']) => {
    const start = wrapped.replaceAll('\n', '');
    const rest = after.replace(GAP, '\n');
    if (start.startsWith('r')) return firstWhole(start + rest);
    return Number(start.slice(1, -1)) > CLASS_VERSION ? 'newer' : classIn(rest);
  });
}

/** Whether a file that begins with this text holds results. Other files may look like a damaged link by chance. */
export function holdsHomework(text: string): boolean {
  const firstLine = /^\s*(\S+#\w+)/.exec(text)?.[1] ?? '';
  return findHomework(firstLine).length > 0 || findHomework(text).some((each) => typeof each !== 'string');
}

function classIn(text: string): Reading[] {
  const [head = '', ...parts] = text.split(WRAPPED_JOINT);
  const readings = [head, ...parts].flatMap((part) => {
    // No result ends in a small letter, so these are what a cut left of a joint.
    const reading = firstWhole(part.replace(/[a-z]{1,6}\n?$/, ''));
    return reading === 'damaged' ? afterBrokenJoint(part) : reading;
  });
  const count = Number(/^\d{1,4}(?!\d)/.exec(head.replaceAll('\n', ''))?.[0] ?? 1);
  const missing = Math.max(count, parts.filter((part) => /^\n?r\n?\d/.test(part)).length) - readings.length;
  return [...readings, ...Array.from({ length: missing }, () => 'damaged' as const)];
}

/** The result at the end of a text in which two have run together. */
function afterBrokenJoint(text: string): Homework[] {
  return Array.from(text.matchAll(/r\n?\d\n?x/g))
    .slice(-1 - MAX_FALSE_STARTS)
    .map(({ index }) => firstWhole(text.slice(index)))
    .filter((reading) => typeof reading !== 'string');
}

/** Only the checksum can tell the rest of a link from the first word of the next line. */
function firstWhole(wrapped: string): Reading {
  let fragment = '';
  for (const line of wrapped.split('\n', MAX_LINES_PER_LINK)) {
    fragment += line;
    const reading = parseHomework(fragment);
    if (reading !== 'damaged') return reading;
  }
  return 'damaged';
}
