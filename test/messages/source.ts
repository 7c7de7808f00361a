// The project's own source, as syntax trees.
import { readdirSync, readFileSync } from 'node:fs';
import { parseAst } from 'vite';

const ROOT = new URL('../../', import.meta.url);

/** Stands for a `${…}` in a template's text. */
export const HOLE = '\ufffc';

export const textOf = (path) => readFileSync(new URL(path, ROOT), 'utf8');

export const SOURCE_FILES = readdirSync(new URL('src', ROOT), { recursive: true })
  .map((path) => `src/${path.replaceAll('\\', '/')}`)
  .filter((path) => path.endsWith('.ts') && !path.endsWith('.d.ts'));

/** Every string and template in some code. `parents` are the nodes around it, innermost first. */
export function literalsIn(code) {
  const literals = [];
  const visit = (node, parents) => {
    if (node.type === 'Literal' && typeof node.value === 'string') {
      literals.push({ text: node.value, node, parents });
    } else if (node.type === 'TemplateLiteral') {
      literals.push({
        text: node.quasis.map(({ value }) => value.cooked ?? value.raw).join(HOLE),
        node,
        parents,
      });
    }
    const inner = [node, ...parents];
    for (const child of Object.values(node).flat()) if (child?.type) visit(child, inner);
  };
  visit(parseAst(code, { lang: 'ts' }), []);
  return literals;
}
