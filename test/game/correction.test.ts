import { expect, test } from 'vitest';
import { align } from '../../src/game/spelling.ts';

test('a letter with the wrong accent stands under its own', () => {
  const marked = align('élève', 'elevé', 'fr').map(({ right, typed, differs }) =>
    differs ? `${right}/${typed}` : right,
  );
  expect(marked).toEqual(['é/e', 'l', 'è/e', 'v', 'e/é']);
});
