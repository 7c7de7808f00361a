// Reads a Word document's visible text: a line for each paragraph or table row, with tabs between cells.
import { XmlElement } from '@rgrove/parse-xml';
import { Problem, type Message } from '../../../../messages/message.ts';
import { MAX_BYTES, MAX_COLUMNS, TOO_LARGE } from '../limits.ts';
import { splitListCells } from './sheets.ts';
import { attribute, find, findChild, findRelated, isOn, unprefixed, type Archive } from './zip.ts';

export interface DocumentText {
  readonly text: string;
  readonly warnings: readonly Message[];
}

/** Both are by id. */
interface Context {
  readonly styles: ReadonlyMap<string | undefined, XmlElement>;
  readonly warnings: Map<string, Message>;
}

interface Block {
  readonly kind: 'paragraph' | 'heading' | 'table';
  readonly text: string;
}

const MARKS: Readonly<Record<string, string>> = {
  tab: '\t',
  ptab: '\t',
  br: '\n',
  cr: '\n',
  noBreakHyphen: '-',
};

/** The outline level that means "no heading". */
const BODY_LEVEL = '9';

const joinBlocks = (blocks: readonly Block[]): string => blocks.map(({ text }) => text).join('\n');

export function readDocx(archive: Archive, path: string, document: XmlElement): DocumentText {
  const body = findChild(document, 'body');
  if (!body) throw new Error('The document has no body');
  const styles = archive.parse(archive.text(findRelated(archive, path, 'styles')) || '<styles/>');
  const context: Context = {
    styles: new Map(find(styles, 'style').map((style) => [attribute(style, 'styleId'), style])),
    warnings: new Map(),
  };
  const text = joinBlocks(withUnitNames(readBlocks(body, context)));
  if (text.length > MAX_BYTES) throw new Problem(TOO_LARGE);
  return { text, warnings: [...context.warnings.values()] };
}

function readBlocks(parent: XmlElement, context: Context): Block[] {
  return findVisible(parent, ['p', 'tbl'], context).flatMap((element): Block[] => {
    if (unprefixed(element.name) === 'tbl') return tableBlocks(readTable(element, context));
    const styles = styleChain(findChild(element, 'pPr', 'pStyle'), context);
    const text = findVisible(element, ['t', 'txbxContent', ...Object.keys(MARKS)], context, styles)
      .map((piece) => readPiece(piece, context))
      .join('');
    // A paragraph whose end is deleted or hidden leaves no blank line.
    const isEndUnseen = ['del', 'moveFrom', 'vanish'].some((name) => findChild(element, 'pPr', 'rPr', name));
    if (!text && isEndUnseen) return [];
    const level = attribute(findSetting([element, ...styles], 'pPr', 'outlineLvl'), 'val') ?? BODY_LEVEL;
    return [{ kind: level === BODY_LEVEL ? 'paragraph' : 'heading', text }];
  });
}

function readPiece(piece: XmlElement, context: Context): string {
  const name = unprefixed(piece.name);
  return name === 'txbxContent'
    ? `\n${joinBlocks(readBlocks(piece, context))}\n`
    : (MARKS[name] ?? piece.text);
}

/** A table may carry its name in a first row of one cell. */
function tableBlocks(rows: readonly string[]): Block[] {
  const [first = '', second = ''] = rows;
  const isNamed = !first.includes('\t') && second.includes('\t') && !first.startsWith('#');
  const table: Block = { kind: 'table', text: rows.slice(isNamed ? 1 : 0).join('\n') };
  return isNamed ? [{ kind: 'heading', text: first }, table] : [table];
}

function readTable(table: XmlElement, context: Context): string[] {
  const all = toColumns(findVisible(table, ['tr'], context)).map((cells, line) => ({
    line,
    cells: cells.map((cell) => (cell && !isInPlaceholder(cell) ? joinBlocks(readBlocks(cell, context)) : '')),
  }));
  // A single column is only a frame around its lines.
  if (all.every(({ cells }) => cells.length < 2)) return all.flatMap(({ cells }) => cells);
  const { rows, warnings } = splitListCells(all);
  for (const warning of warnings) context.warnings.set(warning.id, warning);
  return rows.map(({ cells }) =>
    cells.map((text) => (cells.length > 1 ? text.replace(/\s+/g, ' ').trim() : text)).join('\t'),
  );
}

/** Borders that don't line up give the grid more lines than the table has columns, so cells that overlap share one. */
function toColumns(rows: readonly XmlElement[]): (XmlElement | undefined)[][] {
  const cells = rows.flatMap((row, line) => {
    let at = gridWidth(findChild(row, 'trPr', 'gridBefore'));
    return find(row, 'tc').map((cell) => {
      const span = gridWidth(findChild(cell, 'tcPr', 'gridSpan')) || 1;
      return { cell, line, start: at, end: (at += span) };
    });
  });
  const placed = rows.map((): XmlElement[] => []);
  let [column, columnEnd] = [0, Infinity];
  for (const { cell, line, start, end } of cells.sort((first, second) => first.start - second.start)) {
    [column, columnEnd] = start < columnEnd ? [column, Math.min(columnEnd, end)] : [column + 1, end];
    (placed[line] ??= [])[column] = cell;
  }
  return placed.map((row) => [...row]);
}

/** Capped, since one number could otherwise pad every row with a million empty cells. */
function gridWidth(setting: XmlElement | undefined): number {
  return Math.min(Math.max(Number(attribute(setting, 'val')) || 0, 0), MAX_COLUMNS);
}

/** Tab stops, tracked deletions, reading aids, and the second copy of a text box. */
const UNSEEN = ['pPr', 'del', 'moveFrom', 'rt', 'Fallback'];

/** Styles can inherit in a circle, so the chain is cut at this depth. */
const DEEPEST_STYLE = 10;

/** Like `find`, but without what is deleted, hidden or only a prompt to type. `styles` are the paragraph's. */
function findVisible(
  parent: XmlElement,
  names: readonly string[],
  context: Context,
  styles: readonly XmlElement[] = [],
): XmlElement[] {
  return parent.children.flatMap((node) => {
    if (!(node instanceof XmlElement)) return [];
    const name = unprefixed(node.name);
    const isUnseen =
      UNSEEN.includes(name) ||
      isPlaceholder(node) ||
      (name === 'tr' && findChild(node, 'trPr', 'del') !== undefined) ||
      (name === 'r' && isHidden(node, styles, context));
    if (isUnseen) return [];
    return names.includes(name) ? [node] : findVisible(node, names, context, styles);
  });
}

/** A setting without a value is on. */
function isSet(setting: XmlElement | undefined): boolean {
  return setting !== undefined && isOn(attribute(setting, 'val') ?? 'on');
}

function isPlaceholder(element: XmlElement): boolean {
  return unprefixed(element.name) === 'sdt' && isSet(findChild(element, 'sdtPr', 'showingPlcHdr'));
}

/** A cell inside a placeholder is read as empty, but keeps its place in the row. */
function isInPlaceholder({ parent }: XmlElement): boolean {
  return parent?.parent instanceof XmlElement && isPlaceholder(parent.parent);
}

function isHidden(run: XmlElement, paragraphStyles: readonly XmlElement[], context: Context): boolean {
  const runStyles = styleChain(findChild(run, 'rPr', 'rStyle'), context);
  return isSet(findSetting([run, ...runStyles, ...paragraphStyles], 'rPr', 'vanish'));
}

/** The first owner that has the setting decides. */
function findSetting(owners: readonly XmlElement[], ...path: string[]): XmlElement | undefined {
  return owners.map((owner) => findChild(owner, ...path)).find(Boolean);
}

function styleChain(reference: XmlElement | undefined, context: Context, depth = 0): XmlElement[] {
  const style = reference && context.styles.get(attribute(reference, 'val'));
  return style && depth < DEEPEST_STYLE
    ? [style, ...styleChain(findChild(style, 'basedOn'), context, depth + 1)]
    : [];
}

const LONGEST_NAME = 80;

/** A title, a name and an instruction or two. More lines than that may be words. */
const LONGEST_LEAD = 4;

const mayName = ({ text }: Block): boolean =>
  text.trim().length <= LONGEST_NAME && /^[^\t\n]+$/.test(text.trim());
const isHeading = (block: Block): boolean => block.kind === 'heading' && mayName(block);
const isCaption = (block: Block): boolean => mayName(block) && !/\p{STerm}$/u.test(block.text.trim());
const toHeading = ({ text }: Block): Block => ({ kind: 'heading', text: `# ${text.trim()}` });

/** In a document of several tables, each is a unit, named by one of the paragraphs that lead up to it. */
function withUnitNames(blocks: readonly Block[]): readonly Block[] {
  const units: { lead: Block[]; table: Block }[] = [];
  const rest: Block[] = [];
  for (const block of blocks) {
    if (block.kind === 'table') units.push({ lead: rest.splice(0), table: block });
    else rest.push(block);
  }
  const isName = units.every(({ lead }) => lead.some(isHeading)) ? isHeading : isCaption;
  if (units.filter(({ lead }) => lead.some(isName)).length < 2) return blocks;
  return [
    ...units.flatMap(({ lead, table }) => [...withNameLast(lead, lead.findLast(isName)), table]),
    ...rest,
  ];
}

/** The name goes directly above its table, since the last heading names a group. */
function withNameLast(lead: readonly Block[], name: Block | undefined): readonly Block[] {
  if (!name) return lead;
  const isPreamble = lead.filter(({ text }) => text.trim()).length <= LONGEST_LEAD;
  const others = lead.filter((block) => block !== name);
  return [
    ...others.map((block) => (isPreamble && mayName(block) ? toHeading(block) : block)),
    toHeading(name),
  ];
}
