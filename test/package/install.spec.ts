// Installs the package outside the checkout, as its users would, and uses it there.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

/** The examples in the library's manual. Each `console.log(…); // text` says what it prints. */
const EXAMPLES = [...readFileSync(join(ROOT, 'docs/library.md'), 'utf8').matchAll(/```ts\n(.*?)```/gs)].map(
  ([, code]) => code,
);

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));

/** The packages that a folder's scripts and type declarations import. */
function packagesImportedIn(folder) {
  const imports = filesIn(folder)
    .filter((file) => /\.[jt]s$/.test(file))
    .flatMap((file) => [
      ...readFileSync(file, 'utf8').matchAll(/\b(?:from |import[ (])['"]((?:@[\w.-]+\/)?\w[\w.-]*)['"/]/g),
    ]);
  return new Set(imports.map(([, name]) => name));
}

const SOURCES = {
  tarball(folder) {
    run(ROOT, 'npm', 'pack', '--pack-destination', folder);
    return join(
      folder,
      readdirSync(folder).find((name) => name.endsWith('.tgz')),
    );
  },
  // A repository of the working tree, so that uncommitted changes are tested too.
  'git URL'(folder) {
    const repository = join(folder, 'repository');
    const files = run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split(
      '\0',
    );
    for (const file of files.filter((name) => name && existsSync(join(ROOT, name)))) {
      cpSync(join(ROOT, file), join(repository, file));
    }
    const git = (...args) =>
      run(repository, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args);
    git('init');
    git('add', '.');
    git('commit', '-m', 'Test');
    return `git+${pathToFileURL(repository).href}`;
  },
};

for (const [name, sourceIn] of Object.entries(SOURCES)) {
  test.describe.serial(`from a ${name}`, () => {
    let [folder, app, command] = [];
    const hushword = (...args) => spawnSync(command, args, { encoding: 'utf8', timeout: 20_000 });

    async function whileServing(args, use) {
      const server = spawn(command, args);
      try {
        const [output] = await once(server.stdout, 'data');
        await use(new URL(/http:\S+/.exec(output)[0]));
      } finally {
        server.kill();
      }
    }

    test.beforeAll(() => {
      folder = mkdtempSync(join(tmpdir(), 'hushword-'));
      app = join(folder, 'app');
      command = join(app, 'node_modules/.bin/hushword');
      mkdirSync(app);
      writeFileSync(join(app, 'package.json'), '{ "type": "module" }');
      run(app, 'npm', 'install', '--no-audit', '--no-fund', sourceIn(folder));
    });
    test.afterAll(() => rmSync(folder, { recursive: true }));

    test('it brings only what the library and the command import', () => {
      const installed = join(app, 'node_modules/hushword');
      const { dependencies } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
      expect(new Set(Object.keys(dependencies))).toEqual(packagesImportedIn(join(installed, 'dist/lib')));
      const brought = filesIn(join(app, 'node_modules')).filter((file) => !file.startsWith(installed));
      expect(brought.reduce((bytes, file) => bytes + statSync(file).size, 0)).toBeLessThan(6_000_000);
    });

    test('the manual’s examples type-check against it, and print what they say', () => {
      expect(EXAMPLES.length).toBeGreaterThanOrEqual(3);
      const mistyped = "import { newGame } from 'hushword';\n// @ts-expect-error\nnewGame({ rules: 'ten' });";
      const files = [...EXAMPLES, mistyped].map((code, index) => {
        writeFileSync(join(app, `example${index}.ts`), code);
        return `example${index}.ts`;
      });
      run(
        app,
        join(ROOT, 'node_modules/.bin/tsc'),
        '--strict',
        '--module',
        'nodenext',
        '--target',
        'es2023',
        ...files,
      );
      EXAMPLES.forEach((code, index) => {
        const promised = [...code.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, line]) => `${line}\n`);
        expect(run(app, 'node', `example${index}.js`).replace(/\p{Cc}\[\d+m/gu, '')).toBe(promised.join(''));
      });
    });

    test('the command serves the game, and nothing else, on loopback', async ({ request }) => {
      await whileServing(['--port', '0'], async (url) => {
        expect(url.hostname).toBe('127.0.0.1');
        const page = await (await request.get(url.href)).text();
        await expect(await request.get(new URL(/src="(.*?\.js)"/.exec(page)[1], url).href)).toBeOK();
        expect((await request.get(`${url.href}..%2F..%2Fpackage.json`)).status()).toBe(403);
        expect(hushword('--port', url.port)).toMatchObject({
          status: 1,
          stderr: expect.stringContaining(`Port ${url.port} is already in use`),
        });
      });
      await whileServing(['--host', '--port', '0'], async (url) =>
        expect(await request.get(url.href)).toBeOK(),
      );
    });

    test('the command explains itself, and what is wrong', () => {
      const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
      expect(hushword('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
      expect(hushword('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--host') });
      expect(hushword('--port', 'abc')).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('not "abc"'),
      });
      expect(hushword('--prot')).toMatchObject({ status: 1, stderr: expect.stringContaining('--prot') });
      rmSync(join(app, 'node_modules/hushword/dist/site'), { recursive: true });
      expect(hushword()).toMatchObject({ status: 1, stderr: expect.stringContaining('not built') });
    });
  });
}
