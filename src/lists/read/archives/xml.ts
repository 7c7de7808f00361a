// Finding things in an Office file's XML.
import { XmlElement } from '@rgrove/parse-xml';

/** Each program chooses its own prefixes. */
export function unprefixed(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

export function attribute(element: XmlElement | undefined, name: string): string | undefined {
  return Object.entries(element?.attributes ?? {}).find(([key]) => unprefixed(key) === name)?.[1];
}

/** The outermost elements with one of these names, in order. */
export function find(parent: XmlElement | undefined, ...names: string[]): XmlElement[] {
  return (parent?.children ?? []).flatMap((child) => {
    if (!(child instanceof XmlElement)) return [];
    return names.includes(unprefixed(child.name)) ? [child] : find(child, ...names);
  });
}

export function childOf(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return parent?.children.find(
    (node): node is XmlElement => node instanceof XmlElement && unprefixed(node.name) === name,
  );
}

export function isOn(value: string | undefined): boolean {
  return value === '1' || value === 'true' || value === 'on';
}

/** Like `find`, but cuts the elements out of the text, so that the ones not needed are never parsed. */
export function elementsIn(xml: string, name: string): string[] {
  const tags = new RegExp(`</?(?:[\\w.-]+:)?${name}(?=[\\s/>])(?:"[^"<]*"|'[^'<]*'|[^<>"'])*>`, 'g');
  const elements: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: tag, index } of xml.matchAll(tags)) {
    if (depth === 0) start = index;
    if (!tag.endsWith('/>')) depth += tag.startsWith('</') ? -1 : 1;
    if (depth === 0) elements.push(xml.slice(start, index + tag.length));
  }
  if (depth !== 0) throw new Error(`A ${name} is not closed`);
  return elements;
}
