type Child = Node | string;

/** Builds an element. A string always becomes text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** An element that index.html is known to have. */
export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const node = document.querySelector<Kind>(`#${id}`);
  if (!node) throw new Error(`The page has no #${id}`);
  return node;
}

export function button(
  label: Child,
  onclick: () => void,
  properties: Partial<HTMLButtonElement> = {},
): HTMLButtonElement {
  return element('button', { type: 'button', onclick, ...properties }, label);
}

/** One of the drawings at the top of index.html. */
export function icon(name: string): SVGElement {
  const namespace = 'http://www.w3.org/2000/svg';
  const drawing = document.createElementNS(namespace, 'svg');
  drawing.appendChild(document.createElementNS(namespace, 'use')).setAttribute('href', `#i-${name}`);
  return drawing;
}

/** A player's words, kept from disturbing the direction of the text around them. */
export function isolated(text: string): HTMLElement {
  return element('bdi', {}, text);
}
