// A Word document's text: a line for each paragraph or table row, and tabs between cells.
import type { XmlElement } from '@rgrove/parse-xml';
import { Problem, type Message } from '../../../messages/message.ts';
import { MAX_BYTES, TOO_LARGE } from '../limits.ts';
import { relationsOf } from './relations.ts';
import { isInPlaceholder, seen, stylesOf, type Styles } from './seen.ts';
import { unstacked } from './stacks.ts';
import { withUnitNames, type Block } from './units.ts';
import { attribute, childOf, find, unprefixed } from './xml.ts';
import type { Archive } from './zip.ts';

export interface DocumentText {
  readonly text: string;
  readonly warnings: readonly Message[];
}

interface Context {
  readonly styles: Styles;
  readonly warnings: Map<string, Message>;
}

const MARKS: Readonly<Record<string, string>> = {
  tab: '\t',
  ptab: '\t',
  br: '\n',
  cr: '\n',
  noBreakHyphen: '-',
};

export function readDocx(archive: Archive, path: string, document: XmlElement): DocumentText {
  const body = childOf(document, 'body');
  if (!body) throw new Error('The document has no body');
  const part = relationsOf(archive, path).find(({ type }) => type === 'styles')?.path;
  const styles = find(part && archive.has(part) ? archive.xml(part) : undefined, 'style');
  const context: Context = {
    styles: new Map(styles.map((style) => [attribute(style, 'styleId'), style])),
    warnings: new Map(),
  };
  const text = withUnitNames(blocksOf(body, context)).join('\n');
  if (text.length > MAX_BYTES) throw new Problem(TOO_LARGE);
  return { text, warnings: [...context.warnings.values()] };
}

function blocksOf(parent: XmlElement, context: Context): Block[] {
  return seen(parent, ['p', 'tbl'], context.styles).flatMap((element): Block[] => {
    if (unprefixed(element.name) === 'tbl') return [{ kind: 'table', lines: tableOf(element, context) }];
    const text = textOf(element, context);
    const look = childOf(element, 'pPr');
    // A paragraph whose end is deleted or hidden leaves no blank line.
    const end = childOf(look, 'rPr');
    if (!text && (childOf(end, 'del') || childOf(end, 'moveFrom') || childOf(end, 'vanish'))) return [];
    const isHeading = [element, ...stylesOf(childOf(look, 'pStyle'), context.styles)].some((owner) =>
      childOf(childOf(owner, 'pPr'), 'outlineLvl'),
    );
    return [{ kind: isHeading ? 'heading' : 'paragraph', lines: [text] }];
  });
}

function tableOf(table: XmlElement, context: Context): string[] {
  const textIn = (cell: XmlElement): string =>
    blocksOf(cell, context)
      .flatMap(({ lines }) => lines)
      .join('\n');
  const all = seen(table, ['tr'], context.styles).map((row, line) => ({
    line,
    cells: find(row, 'tc').map((cell) => (isInPlaceholder(cell) ? '' : textIn(cell))),
  }));
  // A single column is only a frame around its lines.
  if (all.every(({ cells }) => cells.length < 2)) return all.flatMap(({ cells }) => cells);
  const { rows, warnings } = unstacked(all);
  for (const warning of warnings) context.warnings.set(warning.id, warning);
  return rows.map(({ cells }) =>
    cells.map((text) => (cells.length > 1 ? text.replace(/\s+/g, ' ').trim() : text)).join('\t'),
  );
}

function textOf(paragraph: XmlElement, context: Context): string {
  return seen(paragraph, ['t', 'txbxContent', ...Object.keys(MARKS)], context.styles)
    .map((element) => {
      const name = unprefixed(element.name);
      if (name === 'txbxContent') {
        return ['', ...blocksOf(element, context).flatMap(({ lines }) => lines), ''].join('\n');
      }
      return MARKS[name] ?? element.text;
    })
    .join('');
}
