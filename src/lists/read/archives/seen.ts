// What a Word document shows, of all that it holds.
import { XmlElement } from '@rgrove/parse-xml';
import { attribute, childOf, isOn, unprefixed } from './xml.ts';

/** By id. */
export type Styles = ReadonlyMap<string | undefined, XmlElement>;

/** Tab stops, tracked deletions, reading aids, and the second copy of a text box. */
const UNSEEN = ['pPr', 'del', 'moveFrom', 'rt', 'Fallback'];

/** A style may build on another, even in a circle. */
const DEEPEST_STYLE = 10;

/** Like `find`, without what is deleted, hidden or only a prompt to type. */
export function seen(
  parent: XmlElement,
  names: readonly string[],
  styles: Styles,
  style: XmlElement | null = childOf(childOf(parent, 'pPr'), 'pStyle') ?? null,
): XmlElement[] {
  return parent.children.flatMap((node) => {
    if (!(node instanceof XmlElement)) return [];
    const name = unprefixed(node.name);
    const isUnseen =
      UNSEEN.includes(name) ||
      (name === 'sdt' && isPlaceholder(node)) ||
      (name === 'tr' && childOf(childOf(node, 'trPr'), 'del') !== undefined) ||
      (name === 'r' && isHidden(node, style ?? undefined, styles));
    if (isUnseen) return [];
    return names.includes(name) ? [node] : seen(node, names, styles, style);
  });
}

/** A switch without a value is on. */
function isSet(setting: XmlElement | undefined): boolean {
  return setting !== undefined && isOn(attribute(setting, 'val') ?? 'on');
}

function isPlaceholder(control: XmlElement): boolean {
  return isSet(childOf(childOf(control, 'sdtPr'), 'showingPlcHdr'));
}

/** Such a cell is empty, but keeps its place in the row. */
export function isInPlaceholder({ parent }: XmlElement): boolean {
  return parent?.parent instanceof XmlElement && isPlaceholder(parent.parent);
}

/** The nearest of the run, its styles and its paragraph's styles decides. */
function isHidden(run: XmlElement, paragraphStyle: XmlElement | undefined, styles: Styles): boolean {
  const owners = [
    run,
    ...stylesOf(childOf(childOf(run, 'rPr'), 'rStyle'), styles),
    ...stylesOf(paragraphStyle, styles),
  ];
  return isSet(owners.map((owner) => childOf(childOf(owner, 'rPr'), 'vanish')).find(Boolean));
}

export function stylesOf(reference: XmlElement | undefined, styles: Styles, depth = 0): XmlElement[] {
  const style = reference && styles.get(attribute(reference, 'val'));
  return style && depth < DEEPEST_STYLE
    ? [style, ...stylesOf(childOf(style, 'basedOn'), styles, depth + 1)]
    : [];
}
