import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { addPolicy } from '../../src/build/html.ts';

describe('the policy', () => {
  const PARTS = ['<meta charset="utf-8" />', '<script>one\r\ntwo</script>'];
  const P5 = "loadingStyle.textContent = 'b{}';";
  const hash = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

  it("allows the page's inline script, and p5's style, by hash", () => {
    expect(addPolicy(PARTS.join(''), P5)).toContain(
      `script-src 'self' ${hash('one\ntwo')}; style-src 'self' ${hash('b{}')};`,
    );
  });

  it.each(PARTS)('fails without %j', (part) => {
    expect(() => addPolicy(PARTS.join('').replace(part, ''), P5)).toThrow(part.slice(0, 5));
  });

  it('fails when p5 makes its style in another way', () => {
    expect(() => addPolicy(PARTS.join(''), 'sheet.insertRule(rule);')).toThrow('textContent');
  });
});
