// A Word document's text: a line for each paragraph or table row, and tabs between cells.
import type { XmlElement } from '@rgrove/parse-xml';
import { find, unprefixed, xmlOf, type Files } from './zip.ts';

const MARKS: Readonly<Record<string, string>> = { tab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' };

/** Tab stops, tracked deletions, reading aids, and the second copy of a text box. */
const UNSEEN = ['pPr', 'del', 'moveFrom', 'rt', 'Fallback'];

export function readDocx(files: Files, path: string): string {
  const [body] = find(xmlOf(files, path), 'body');
  if (!body) throw new Error('The document has no body');
  return linesOf(body).join('\n');
}

function linesOf(parent: XmlElement): string[] {
  return find(parent, 'p', 'tr').map((block) =>
    unprefixed(block.name) === 'p' ? textOf(block) : rowOf(block),
  );
}

function rowOf(row: XmlElement): string {
  const cells = find(row, 'tc').map((cell) => linesOf(cell).join('\n'));
  // A single cell is only a frame around its lines.
  return cells.map((text) => (cells.length > 1 ? text.replace(/\s+/g, ' ').trim() : text)).join('\t');
}

function textOf(paragraph: XmlElement): string {
  return find(paragraph, 't', 'txbxContent', ...Object.keys(MARKS), ...UNSEEN)
    .map((element) => {
      const name = unprefixed(element.name);
      if (name === 'txbxContent') return `\n${linesOf(element).join('\n')}\n`;
      return name === 't' ? element.text : (MARKS[name] ?? '');
    })
    .join('');
}
