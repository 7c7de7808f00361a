import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { joinFiles, packWorkers } from '../../src/build/singleFile.ts';
import { webAddress } from '../../src/platform/home.ts';

const PAGE = `<meta charset="utf-8" /><title></title><script type="module" src="/a.js"></script>
<link rel="stylesheet" href="/a.css"><body><script>early()</script></body>`;

const joined = (code) =>
  joinFiles(
    {
      'index.html': { type: 'asset', source: PAGE },
      'a.css': { type: 'asset', source: 'a{}' },
      'a.js': { type: 'chunk', isEntry: true, code },
    },
    "loadingStyle.textContent = 'b{}';",
  );

describe('the single file', () => {
  it('holds its script whole, and allows it by hash and nothing from outside', () => {
    const html = joined('say("</script><!--$&")');
    const [, script] = /<script type="module">(.*?)<\/script>/.exec(html);
    expect(script).toBe('say("\\x3C/script>\\x3C!--$&")');
    expect(html).toContain(`script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`);
    expect(html).toContain('<style>a{}</style>');
    expect(html).toContain(`style-src 'sha256-${createHash('sha256').update('a{}').digest('base64')}'`);
    expect(html).not.toMatch(/'self'|unsafe|src=|href=/);
  });

  it('starts every worker of a module from its packed copy, however the call is laid out', () => {
    const code = packWorkers(`a(new Worker(new URL('./a.ts', import.meta.url), { type: 'module' }));
b(new Worker(
  new URL('../b.ts', import.meta.url),
  { type: 'module' },
));`);
    expect(code).toContain("import workerPath0 from './a.ts?worker&url';");
    expect(code).toContain("import workerPath1 from '../b.ts?worker&url';");
    expect(code).toContain('a(packedWorker(workerPath0));\nb(packedWorker(workerPath1));');
  });

  it('fails the build for a worker that it cannot pack', () => {
    expect(() => packWorkers('new Worker(new URL(path, import.meta.url))')).toThrow('Worker');
  });

  it('fails the build past 3,000,000 bytes', () => {
    expect(() => joined('é'.repeat(1_500_000))).toThrow('may have 3000000');
  });

  it.each([
    ['https://me:pin@school.example/hush/?ui=de#today', 'https://school.example/hush/'],
    ['file:///home/me/hushword.html', null],
    ['javascript:play()', null],
    ['', null],
  ])('takes %j as the site %j', (stamped, site) => expect(webAddress(stamped)).toBe(site));
});
