import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { checkParts } from '../../src/build/parts.ts';
import { addPolicy } from '../../src/build/policy.ts';
import { addCompileHints, inlineStyles } from '../../src/build/quickStart.ts';

const LINK = '<link rel="stylesheet" crossorigin href="./assets/index.css">';
const styles = (source = 'a{top:0}') => ({ 'assets/index.css': { type: 'asset', source } });
const chunks = (...names) =>
  Object.fromEntries(names.map((name) => [name, { type: 'chunk', name, code: 'run()' }]));

describe('the quick start', () => {
  it('moves the styles into the page', () => {
    const bundle = styles();
    expect(inlineStyles(LINK, bundle)).toBe('<style>a{top:0}</style>');
    expect(bundle).toEqual({});
  });

  it.each([
    ['a link of another shape', LINK.replace('./', '/'), styles(), /stylesheet/],
    ['a missing stylesheet', LINK, {}, /no stylesheet assets\/index.css/],
  ])('fails for %s', (_, html, bundle, cause) => {
    expect(() => inlineStyles(html, bundle)).toThrow(cause);
  });

  it('hints at the first chunks, and leaves p5 as it is', () => {
    const bundle = chunks('index', 'startSketch', 'p5');
    addCompileHints(bundle);
    const hinted = '//# allFunctionsCalledOnLoad\nrun()';
    expect(Object.values(bundle).map(({ code }) => code)).toEqual([hinted, hinted, 'run()']);
  });

  it('fails for a chunk that was renamed', () => {
    expect(() => addCompileHints(chunks('index', 'drawing'))).toThrow('no chunk named startSketch');
  });
});

describe('the policy', () => {
  const PARTS = ['<meta charset="utf-8" />', '<style>a{}</style>', '<script>one\r\ntwo</script>'];
  const P5 = "loadingStyle.textContent = 'b{}';";
  const hash = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

  it("allows the page's script and style, and p5's style, by hash", () => {
    expect(addPolicy(PARTS.join(''), P5)).toContain(
      `script-src 'self' ${hash('one\ntwo')}; style-src ${hash('a{}')} ${hash('b{}')};`,
    );
  });

  it.each(PARTS)('fails without %j', (part) => {
    expect(() => addPolicy(PARTS.join('').replace(part, ''), P5)).toThrow(part.slice(0, 5));
  });

  it('fails when p5 makes its style in another way', () => {
    expect(() => addPolicy(PARTS.join(''), 'sheet.insertRule(rule);')).toThrow('textContent');
  });
});

it('a part that needs another fails the build', () => {
  const chunk = (name, imports) => ({
    type: 'chunk',
    name,
    fileName: name,
    imports,
    isEntry: name === 'index',
    moduleIds: [name],
  });
  const bundle = { index: chunk('index', []), links: chunk('links', ['index']) };
  expect(() => checkParts(bundle)).not.toThrow();
  expect(() => checkParts({ ...bundle, dialogs: chunk('dialogs', ['links']) })).toThrow(
    'dialogs shares links',
  );
});
