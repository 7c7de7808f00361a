// In a document of several tables, each is a unit, named by one of the lines above it.

export interface Block {
  readonly kind: 'paragraph' | 'heading' | 'table';
  readonly lines: readonly string[];
}

interface Unit {
  /** The paragraphs since the table before. */
  readonly lead: Block[];
  readonly rows: readonly string[];
}

const LONGEST_NAME = 80;

/** A title, a name and an instruction or two. More lines than that may be words. */
const LONGEST_LEAD = 4;

const textOf = ({ lines }: Block): string => lines.join('\n').trim();
const mayName = (block: Block): boolean =>
  textOf(block).length <= LONGEST_NAME && /^[^\t\n]+$/.test(textOf(block));

/** The document's lines. Of several headings in a row the last names the unit, so that is where its name goes. */
export function withUnitNames(blocks: readonly Block[]): string[] {
  const units: Unit[] = [];
  let lead: Block[] = [];
  for (const block of blocks) {
    if (block.kind !== 'table') lead.push(block);
    else {
      units.push(unitOf(lead, block.lines));
      lead = [];
    }
  }
  const headings = units.map((unit) =>
    unit.lead.findLast((block) => block.kind === 'heading' && mayName(block)),
  );
  const names = headings.every(Boolean)
    ? headings
    : units.map((unit) =>
        unit.lead.findLast((block) => mayName(block) && !/\p{STerm}$/u.test(textOf(block))),
      );
  if (names.filter(Boolean).length < 2) return blocks.flatMap(({ lines }) => lines);
  return [...units.flatMap((unit, at) => linesOf(unit, names[at])), ...lead.flatMap(({ lines }) => lines)];
}

/** A table may carry its name in a first row of one cell. */
function unitOf(lead: Block[], rows: readonly string[]): Unit {
  const [first = '', second = ''] = rows;
  const name: Block = { kind: 'heading', lines: [first] };
  const isNamed = !first.includes('\t') && second.includes('\t') && !first.startsWith('#');
  return isNamed ? { lead: [...lead, name], rows: rows.slice(1) } : { lead, rows };
}

function linesOf({ lead, rows }: Unit, name: Block | undefined): string[] {
  const others = lead.filter((block) => block !== name);
  const isPreamble = name && lead.filter(textOf).length <= LONGEST_LEAD;
  const above = others.map((block) =>
    isPreamble && mayName(block) ? `# ${textOf(block)}` : block.lines.join('\n'),
  );
  return [...above, ...(name ? [`# ${textOf(name)}`] : []), ...rows];
}
