import { expect, test } from 'vitest';
import { parseArguments } from '../../src/cli/server.ts';

test.each([
  [[], '127.0.0.1', 4747],
  [['--host'], '0.0.0.0', 4747],
  [['--host', '--port=80'], '0.0.0.0', 80],
  [['--port', '0', '--host', '::1'], '::1', 0],
])('%j listens on %s, port %i', (words, host, port) => {
  expect(parseArguments(words)).toMatchObject({ host, port });
});

test.each([
  [['--port', '70000'], /0 to 65535/],
  [['--port', '1.5'], /0 to 65535/],
  [['--host='], /needs an address/],
  [['serve'], /serve/],
])('%j is refused', (words, cause) => {
  expect(() => parseArguments(words)).toThrow(cause);
});
