import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, holdBack, test } from './player.ts';
import { serve, SITE } from './serve.ts';

const isControlled = (page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');

test('a round is played before p5 has arrived', async ({ open }) => {
  const [release, before] = holdBack(/\/p5-/);
  const player = await open('', { before, waits: false });
  await expect(player.page.getByRole('radio', { name: 'Classic' })).toBeChecked();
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
  await expect(player.reading).toHaveText('blank, blank, A, blank, blank. 8 guesses left.');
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
  await player.click('Hint');
  await expect(player.message).toContainText('Hint: there is');
  await player.giveUp();
  await player.click('Stop');
  await player.click('Word lists');
  await player.page.getByLabel('Paste or type').fill('кот\nłódź');
  await player.click('Link and QR code');
  await expect(player.page.getByRole('img', { name: 'QR code' })).toBeVisible();
});

test('a new version waits for the round, and comes with the next visit', async ({ open }, testInfo) => {
  const folder = testInfo.outputPath('site');
  cpSync(SITE, folder, { recursive: true });
  const site = await serve(folder);
  const player = await open(site.url, { serviceWorkers: 'allow' });
  await isControlled(player.page);
  await player.enter('apple', 'p');

  const rewrite = (file, from, to) =>
    writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(from, to));
  rewrite('index.html', '<main', '<main data-new');
  rewrite('sw.js', /(?<=index\.html",revision:")\w+/, 'next');
  await player.page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });
  await expect
    .poll(() => player.page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
  await player.enter('e');
  await player.reload();
  await expect(player.reading).toContainText('blank, P, P, blank, E');
  await expect(player.page.locator('[data-new]')).toHaveCount(0);

  await expect(async () => {
    await player.page.goto('about:blank');
    await player.page.waitForTimeout(500);
    await player.page.goto(site.url);
    expect(await player.page.locator('[data-new]').count()).toBe(1);
  }).toPass();
  await expect(player.reading).toContainText('blank, P, P, blank, E');
  site.close();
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

test('a part imports only scripts that came with the page, so it can be fetched again by itself', () => {
  const read = (file) => readFileSync(join(SITE, file), 'utf8');
  const imported = readdirSync(join(SITE, 'assets'))
    .filter((name) => name.endsWith('.js'))
    .flatMap((name) => [...read(`assets/${name}`).matchAll(/(?:from|import)"\.\/([^"]+)"/g)])
    .map(([, name]) => name)
    // A worker's parts go with the worker.
    .filter((name) => !name.includes('.worker-'));
  expect(imported).not.toEqual([]);
  expect(imported.filter((name) => !read('index.html').includes(name))).toEqual([]);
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
