// Finds the result links in a chat or a mail, where lines may be wrapped and quoted. One link may hold a class's results.
import { parseHomework, type Homework, type HomeworkProblem } from './homework.ts';
import { HASH_SIGN } from './inAddress.ts';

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

const LINK = new RegExp(String.raw`${HASH_SIGN}\n?([cr]\n?\d{1,6}\n?x)([0-9A-Za-z\n]*)`, 'g');

/** Several results' fragments as one. It counts them, so that those which are cut off are missed. */
export function makeClassFragment(fragments: readonly string[]): string {
  return [`c${CLASS_VERSION}x${fragments.length}`, ...fragments].join(JOINT);
}

export function findHomework(text: string): Reading[] {
  const unquoted = text
    .split(/[\r\n]+/)
    .map((line) => line.replace(/^[>|\s]+|[\u00ad\u200b]/g, '').trimEnd())
    // Raw mail ends a wrapped line with `=`.
    .map((line) => line.replace(/=$/, ''))
    .join('\n');
  return Array.from(unquoted.matchAll(LINK)).flatMap(([, wrapped = '', rest = '']) => {
    const start = wrapped.replaceAll('\n', '');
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
  const readings = [
    ...afterBrokenJoint(head),
    ...parts.flatMap((part) => {
      // No result ends in a small letter, so these are what a cut left of a joint.
      const reading = firstWhole(part.replace(/[a-z]{1,6}$/, ''));
      return reading === 'damaged' ? afterBrokenJoint(part) : reading;
    }),
  ];
  const count = Number(/^\d{1,4}(?!\d)/.exec(head.replaceAll('\n', ''))?.[0] ?? 1);
  const missing = Math.max(count, parts.length) - readings.length;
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
