import { parseFragment } from '../../src/modes/friend/link.ts';
import { expect, test } from './player.ts';
import { scan } from './scan.ts';

/** Saves a list and presses its Print. The browser's own dialog is only counted. */
async function print(teacher, lines) {
  const { page } = teacher;
  await page.evaluate(() => {
    window.printed = [];
    window.print = () => window.printed.push(document.querySelectorAll('.worksheet li').length);
  });
  await teacher.makeList(lines.join('\n'), 'Week');
  await teacher.setList('Task', 'spell');
  await teacher.click('Print');
  expect(await page.evaluate(() => window.printed)).toEqual([lines.length]);
}

const pagesIn = (pdf) => pdf.toString('latin1').match(/\/Type \/Page\b/g).length;

test('a worksheet and its key print in black, with the link that Set homework gives, and only once', async ({
  open,
}) => {
  const teacher = await open('', { colorScheme: 'dark' });
  const { page } = teacher;
  await print(teacher, ['otter\tAn otter swims', 'sea horse\tA small fish', 'newt\tIt lives in ponds']);
  const sheet = page.locator('.worksheet');
  await expect(sheet).toBeHidden();
  await page.emulateMedia({ media: 'print' });
  await expect(teacher.dialog).toBeHidden();
  await expect(sheet).toContainText('An ___ swims');
  await expect(sheet).not.toContainText(/otter|horse|newt/i);
  await expect(sheet.locator('.blank')).toHaveCount(17);
  await expect(sheet).toHaveCSS('color', 'rgb(0, 0, 0)');
  await expect(page.locator('.answers li')).toHaveText(['1.otter', '2.sea horse', '3.newt']);
  const scanned = await scan(page);
  expect(pagesIn(await page.pdf({ format: 'Letter' }))).toBe(2);
  await expect(sheet).toHaveCount(0);

  await page.emulateMedia({ media: 'screen' });
  expect(await teacher.homeworkLink()).toBe(scanned);
  expect(parseFragment(scanned.split('#')[1])).toMatchObject({ task: 'spell', scene: 'balloons' });
});

test('an Arabic list runs from the right, and a long phrase wraps between its words', async ({ open }) => {
  const teacher = await open('', { viewport: { width: 670, height: 900 } });
  const { page } = teacher;
  await print(teacher, ['قمر', 'صباح الخير يا أصدقائي الأعزاء في المدرسة', 'كتاب']);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.worksheet')).toContainText('Listen, and write each word.');
  const words = await page
    .locator('.worksheet li:nth-child(2) .blanks div')
    .evaluateAll((all) => all.map((word) => word.getBoundingClientRect().toJSON()));
  expect(words[0].left).toBeGreaterThan(words[1].right);
  expect(words.at(-1).top).toBeGreaterThan(words[0].bottom);
  expect(words.filter(({ left, height }) => left < 0 || height > words[0].height + 1)).toEqual([]);

  await page.keyboard.press('Escape');
  await expect(page.locator('.worksheet')).toHaveCount(0);
});

test('a list that is too long for a QR code says so, and prints without', async ({ open }) => {
  const teacher = await open();
  const wordOf = (number) => (number ** 5).toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
  await print(
    teacher,
    Array.from({ length: 300 }, (_, index) => wordOf(1000 + index)),
  );
  await expect(teacher.dialog).toContainText('too long for a QR code');
  await expect(teacher.page.locator('.worksheet .qr')).toHaveCount(0);
});
