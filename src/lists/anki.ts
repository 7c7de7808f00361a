// The `#key:value` lines at the top of an Anki export, and Excel's `sep=;`.
import { decodeHTML } from 'entities/decode';

export interface Directives {
  /** How many lines they take. */
  readonly lines: number;
  readonly isAnki: boolean;
  readonly separator?: string;
  readonly isHtml: boolean;
  /** Columns, from 0, that hold Anki's own bookkeeping. */
  readonly reserved: readonly number[];
}

const DIRECTIVE =
  /^#(separator|html|columns|tags|deck|notetype|if matches|(?:guid|notetype|deck|tags) column):(.*)$/i;

const SEPARATOR_NAMES: ReadonlyMap<string, string> = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
);

export function readDirectives(text: string): Directives {
  const top = text.split('\n', 12);
  const [, excelSeparator] = /^"?sep=(.)"?\s*$/.exec(top[0] ?? '') ?? [];
  if (excelSeparator) {
    return { lines: 1, isAnki: false, separator: excelSeparator, isHtml: false, reserved: [] };
  }

  const values = new Map<string, string>();
  let lines = 0;
  for (const [index, line] of top.entries()) {
    const [, key, value = ''] = DIRECTIVE.exec(line) ?? [];
    if (!key && line.trim() !== '') break;
    if (!key) continue;
    values.set(key.toLowerCase(), value.trim());
    lines = index + 1;
  }
  const separator = values.get('separator');
  return {
    lines,
    isAnki: lines > 0,
    separator: separator ? (SEPARATOR_NAMES.get(separator.toLowerCase()) ?? separator) : undefined,
    isHtml: lines > 0 && values.get('html')?.toLowerCase() !== 'false',
    reserved: [...values].filter(([key]) => key.endsWith(' column')).map(([, column]) => Number(column) - 1),
  };
}

/** A field as a reader of the card would see it. */
export function plainField(field: string, isHtml: boolean): string {
  const silent = field.replace(/\[sound:[^[\]]*\]/g, ' ');
  if (!isHtml) return silent;
  return decodeHTML(
    silent.replace(/<\/?(?:br|div|p|li|tr|td)\b[^<>]*>/gi, ' ').replace(/<\/?[a-z][^<>]*>/gi, ''),
  );
}
