import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { readTexts } from '../../src/build/catalogues.ts';
import { expect, holdBack, test } from './player.ts';
import { serve, SITE } from './serve.ts';

const isControlled = (page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');

test('a round is played before p5 has arrived', async ({ open }) => {
  const [release, before] = holdBack(/\/p5-/);
  const player = await open('', { before, waits: false });
  await expect(player.page.getByLabel('Rules', { exact: true })).toHaveValue('classic');
  await player.enter('apple', 'p');
  await expect(player.message).toBeInViewport();
  await expect(player.page.getByText('_PP__')).toBeInViewport();
  await expect(player.button('P, hit')).toBeInViewport();
  await expect(player.page.locator('canvas')).toHaveCount(0);
  release();
  await player.expectDrawn('PP');
});

test('what is typed before any script has arrived is kept, and stays out of the URL', async ({
  open,
  site,
}) => {
  const [release, before] = holdBack(/\.js$/);
  const player = await open('?rules=nine', { before, waits: false });
  await expect(player.field).toBeFocused();
  await player.enter('plant', 'a');
  await player.page.keyboard.type('z');
  release();
  await expect(player.reading).toHaveText(
    'blank, blank, A, blank, blank. 8 guesses left. 4 misses to spare.',
  );
  await expect(player.field).toHaveValue('z');
  expect(player.page.url()).toBe(`${site}?rules=nine`);
});

for (const [width, height] of [
  [360, 640],
  [768, 1024],
  [1280, 720],
]) {
  test(`at ${width}×${height} the field stays where it is when the script arrives`, async ({ open }) => {
    const [release, before] = holdBack(/\.js$/);
    const player = await open('', { before, waits: false, viewport: { width, height } });
    await expect(player.field).toBeFocused();
    const early = await player.field.boundingBox();
    release();
    await player.expectDrawn('Enter the word');
    expect(Math.abs((await player.field.boundingBox()).y - early.y)).toBeLessThan(2);
  });
}

test('after one visit everything works with the server gone', async ({ open }) => {
  const site = await serve();
  const player = await open(site.url, { serviceWorkers: 'allow' });
  await isControlled(player.page);
  site.close();
  await player.page.context().setOffline(true);
  await player.page.goto(`${site.url}?lang=en&rules=classic`);
  await player.click('Pick a word for me');
  await expect(player.reading).toContainText('Clue: ');
  await player.giveUp();
  await player.click('Stop');
  await player.makeList('кот\nłódź');
  await player.click('Set homework');
  await expect(player.page.getByRole('img', { name: 'QR code' })).toBeVisible();
});

test.describe('after a deployment that changes every translation and word list', () => {
  const [es, de, fr] = ['es', 'de', 'fr'].map(readTexts);
  let next;

  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a hook's needs from this pattern.
  test.beforeAll(async ({}, { project, workerIndex }) => {
    test.setTimeout(120_000);
    next = join(project.outputDir, `next-site-${workerIndex}`);
    const change = {
      name: 'change',
      transform: (code, id) =>
        /virtual:messages\/.+[-/][a-z]{2}\b|\.txt\?raw$/.test(id) ? `${code};globalThis.isNext=true` : null,
      transformIndexHtml: (html) => html.replace('<main', '<main data-new'),
    };
    await build({ root: join(SITE, '../..'), logLevel: 'error', plugins: [change], build: { outDir: next } });
    const shared = readdirSync(join(next, 'assets')).filter((name) =>
      readdirSync(join(SITE, 'assets')).includes(name),
    );
    expect(shared.filter((name) => /^(messages|words|days)-/.test(name))).toEqual([]);
  });

  /** A player who has the old version, on a host that has only the new one. */
  async function openOld(open, folder, options) {
    cpSync(SITE, folder, { recursive: true });
    const site = await serve(folder);
    const player = await open(site.url, { serviceWorkers: 'allow', ...options });
    await isControlled(player.page);
    const deploy = async () => {
      rmSync(folder, { recursive: true });
      cpSync(next, folder, { recursive: true });
      await player.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
      await expect
        .poll(() => player.page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
        .toBe('installed');
    };
    return { site, player, deploy };
  }

  async function expectLanguage({ page }, url, code, texts) {
    await page.goto(`${url}?ui=${code}`);
    await expect(page.getByRole('button', { name: texts.get('button.daily') })).toBeVisible();
  }

  test('a copy has every language, online and offline, before and after it moves on', async ({
    open,
  }, info) => {
    const { site, player, deploy } = await openOld(open, info.outputPath('site'), { locale: 'es' });
    const { page } = player;
    await deploy();
    await expectLanguage(player, site.url, 'de', de);
    site.close();
    await page.context().setOffline(true);
    await expectLanguage(player, site.url, 'es', es);
    await expect(page.locator('[data-new]')).toHaveCount(0);

    await expect(async () => {
      await page.goto('about:blank');
      await page.waitForTimeout(500);
      await page.goto(site.url);
      expect(await page.locator('[data-new]').count()).toBe(1);
    }).toPass();
    await expect(player.button(es.get('button.daily'))).toBeVisible();
    await expectLanguage(player, site.url, 'fr', fr);
    await player.click(fr.get('button.daily'));
    await player.expectStage(1);
  });

  test('Update waits for the round and for other tabs, and loses nothing', async ({ open }, info) => {
    const { site, player, deploy } = await openOld(open, info.outputPath('site'));
    const { page } = player;
    const other = await open(`${site.url}?lang=pl`, { beside: player });
    await player.enter('apple', 'p');
    await deploy();
    await expect(other.button('Update')).toBeVisible();
    await player.reload();
    await expect(player.reading).toContainText('blank, P, P, blank, blank');
    await expect(player.button('Update')).toHaveCount(0);

    await player.enter('apple');
    await player.click('Update');
    await expect(player.notices).toContainText('open in another tab');
    await other.click('Pick a word for me');
    await other.expectStage(1);
    await other.page.close();
    await expect(page.locator('[data-new]')).toHaveCount(0);

    await player.click('Update');
    await expect(page.locator('[data-new]')).toHaveCount(1);
    await expect(player.message).toContainText('APPLE correctly! It took you 2 attempts');
    site.close();
  });
});

test('every package in the service worker has its licence shipped', () => {
  const read = (file) => readFileSync(join(SITE, file), 'utf8');
  expect(readdirSync(SITE).filter((name) => name.endsWith('.js'))).toEqual(['sw.js']);
  // Each Workbox package leaves its name in the bundle.
  const names = [...read('sw.js').matchAll(/workbox:([a-z-]+):\d/g)].map(([, name]) => `workbox-${name}`);
  expect(names).toContain('workbox-precaching');
  const needed = names.flatMap((name) => [
    name,
    ...Object.keys(JSON.parse(read(`../../node_modules/${name}/package.json`)).dependencies ?? {}),
  ]);
  expect(needed.filter((name) => !read('licences.txt').includes(`\n${name} `))).toEqual([]);
});

test('it has a manifest with icons, and shows its licences', async ({ open, site }) => {
  const player = await open();
  const { request } = player.page;
  const { data, errors } = await (
    await player.page.context().newCDPSession(player.page)
  ).send('Page.getAppManifest');
  const { display, icons } = JSON.parse(data);
  expect([errors, display]).toEqual([[], 'standalone']);
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));
  for (const { src } of icons) await expect(await request.get(site + src)).toBeOK();

  await player.click('How to play');
  const licences = await (
    await request.get(site + (await player.dialog.getByRole('link').getAttribute('href')))
  ).text();
  for (const notice of [
    'GNU LESSER GENERAL PUBLIC LICENSE',
    'SIL OPEN FONT LICENSE',
    'Kevin Atkinson',
    'numfmt',
    'cldr-annotations-full',
  ]) {
    expect(licences).toContain(notice);
  }
});

test('the security policy is in force', async ({ page, site }) => {
  await page.goto(site);
  const refused = await page.evaluate(
    () =>
      new Promise((resolve) => {
        document.addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective));
        document.head.append(
          Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }),
        );
      }),
  );
  expect(refused).toBe('script-src-elem');
  expect(await page.locator('[http-equiv]').getAttribute('content')).toMatch(
    /^default-src 'none'(?!.*unsafe)/,
  );
});
