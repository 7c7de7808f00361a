// Finds the result links in a chat or a mail, where lines may be wrapped and quoted.
import { parseHomework, type Homework, type HomeworkProblem } from './homework.ts';
import { HASH_SIGN } from './inAddress.ts';

export const MAX_PASTED_CHARACTERS = 2_000_000;
/** Enough for a list of a thousand words, wrapped narrowly. */
const MAX_LINES_PER_LINK = 60;

const LINK = new RegExp(String.raw`${HASH_SIGN}\n?(r\n?\d{1,6}\n?x)([0-9A-Za-z\n]*)`, 'g');

export function findHomework(text: string): (Homework | HomeworkProblem)[] {
  const unquoted = text
    .split(/[\r\n]+/)
    .map((line) => line.replace(/^[>|\s]+|[\u00ad\u200b]/g, '').trimEnd())
    // Raw mail ends a wrapped line with `=`.
    .map((line) => line.replace(/=$/, ''))
    .join('\n');
  return Array.from(unquoted.matchAll(LINK), ([, start = '', rest = '']) =>
    firstWhole(start.replaceAll('\n', ''), rest.split('\n', MAX_LINES_PER_LINK)),
  );
}

/** Only the checksum can tell the rest of a link from the first word of the next line. */
function firstWhole(start: string, lines: readonly string[]): Homework | HomeworkProblem {
  let fragment = start;
  for (const line of lines) {
    fragment += line;
    const reading = parseHomework(fragment);
    if (reading !== 'damaged') return reading;
  }
  return 'damaged';
}
