// Reads Anki's exports: the `#key:value` lines at the top (and Excel's `sep=;`), and the markup in fields.
import { decodeHTML } from 'entities/decode';

interface Directives {
  /** How many lines they take. */
  readonly lines: number;
  readonly isAnki: boolean;
  readonly separator?: string;
  readonly isHtml: boolean;
  /** Columns, from 0, that hold Anki's own bookkeeping. */
  readonly reserved: readonly number[];
  /** The columns' names, still joined by the separator. */
  readonly columns?: string;
}

const DIRECTIVE =
  /^#(separator|html|columns|tags|deck|notetype|if matches|(?:guid|notetype|deck|tags) column):(.*)$/i;

/** Older exports have no directives, and are known by their fields. */
const MARKUP = /\{\{c\d+::|\[sound:|<\/rt>/;
const CLOZE = /\{\{c\d+::([^{}]*)\}\}/g;
const FURIGANA = / ?(\p{sc=Han}{1,20})\[[\p{scx=Hiragana}\p{scx=Katakana}]+\]/gu;

const SEPARATOR_NAMES: ReadonlyMap<string, string> = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
);

export function readDirectives(text: string): Directives {
  const top = text.split('\n', 12);
  const [, excelSeparator] = /^"?sep=(.)"?\s*$/.exec(top[0] ?? '') ?? [];
  const values = new Map<string, string>();
  let lines = 0;
  for (const [index, line] of top.entries()) {
    const [, key, value = ''] = DIRECTIVE.exec(line) ?? [];
    if (!key && line.trim() !== '') break;
    if (!key) continue;
    values.set(key.toLowerCase(), value.trim());
    lines = index + 1;
  }
  const separator = excelSeparator ?? values.get('separator');
  return {
    lines: excelSeparator ? 1 : lines,
    isAnki: lines > 0 || MARKUP.test(text),
    columns: values.get('columns'),
    separator: separator ? (SEPARATOR_NAMES.get(separator.toLowerCase()) ?? separator) : undefined,
    isHtml: values.get('html')?.toLowerCase() !== 'false',
    reserved: [...values].filter(([key]) => key.endsWith(' column')).map(([, column]) => Number(column) - 1),
  };
}

/** A field as a reader of the card would see it. */
export function plainField(field: string, isHtml: boolean): string {
  const open = (text: string): string =>
    text.replace(CLOZE, (_, inside: string) => inside.split('::')[0] ?? '');
  // One cloze may stand inside another.
  const silent = open(open(field))
    .replace(/\[sound:[^[\]]*\]/g, ' ')
    .replace(FURIGANA, '$1');
  if (!isHtml) return silent;
  return decodeHTML(
    silent
      .replace(/<(r[tp]|style)\b[^<>]*>(?:[^<]|<\/?(?:b|i|span|font)\b[^<>]*>){0,2000}/gi, '')
      .replace(/<\/?(?:br|div|p|li|tr|td)\b[^<>]*>/gi, ' ')
      .replace(/<\/?[a-z][^<>]*>/gi, ''),
  );
}
