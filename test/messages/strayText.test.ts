import { describe, expect, test } from 'vitest';
import { SOURCE_FILES, textOf } from './source.ts';
import { strayInCode, strayInPage } from './strayText.ts';

/** Constants whose strings look like text, but are data. */
const TABLES = {
  'src/classroom/lists/read/patterns.ts': ['SCRIPTS', 'ROMAN'],
  'src/page/doubleTap.ts': ['ACTS_ONCE'],
  'src/game/letters/scripts.ts': ['WITHOUT_KEYS', 'RARER'],
  'src/page/page.ts': ['FILES_TYPE'],
  'src/game/clues/endings.ts': ['UNINFLECTED', 'BASE_FORMS'],
  'src/game/clues/blanking.ts': ['OTHER_ARTICLES'],
  'src/modes/computer/solver/letterGuesser.ts': ['ENDINGS'],
  'src/game/letters/languages.ts': ['LANGUAGES'],
  'src/game/letters/slots.ts': ['DIGRAPHS', 'BASE_LETTERS', 'PLAIN_PUNCTUATION'],
  'src/classroom/lists/read/header.ts': ['CATALOGUE_WORDS', 'CATALOGUE_CLUES', 'NAMES', 'CODES'],
};

/** Names that the Office formats use. */
const OFFICE_NAMES =
  /^src\/classroom\/lists\/read\/archives\/.*: (External|Fallback|Relationship|General|TRUE|FALSE)$/;

test('the code holds no text for players', () => {
  // Dictionaries' notation is all tables of words.
  const files = SOURCE_FILES.filter((path) => !/^src\/(build|cli|messages|game\/notation)\//.test(path));
  expect(files).toContain('src/sketch.ts');
  expect(
    files
      .flatMap((path) => strayInCode(textOf(path), TABLES[path]).map((text) => `${path}: ${text}`))
      .filter((found) => !OFFICE_NAMES.test(found)),
  ).toEqual([]);
});

test('index.html holds no text for players', () => {
  expect(strayInPage(textOf('index.html'))).toEqual([]);
});

describe('the check', () => {
  test.each([
    ["const label = 'Hint';", 'Hint'],
    ["show('try again');", 'try again'],
    ["const status = won ? 'SAVED!' : '';", 'SAVED!'],
    ['const left = `${count} lives`;', '${} lives'],
    ["message('verbatim', { text: 'Well done' });", 'Well done'],
    ["verbatim('oops');", 'oops'],
    ["node.textContent = 'off';", 'off'],
    ['html`<button @click=${() => go()}>go</button>`', 'go'],
    ['html`<p>${count} left</p>`', '${} left'],
    ["html`<p>${isOn ? 'on' : ''}</p>`", 'on'],
    ['html`<nav aria-label="more"></nav>`', 'more'],
    ["html`<img alt=${name ?? 'cat'} />`", 'cat'],
    ['html`<ul>${rows.map(() => html`<li title="row ${n}"></li>`)}</ul>`', 'row ${}'],
    ["html`<a @click=${() => tell('Link copied')}></a>`", 'Link copied'],
  ])('catches %s', (code, text) => {
    expect(strayInCode(code)).toEqual([text]);
  });

  test.each([
    "say(message('rules.classic.summary'));",
    'throw new RangeError(`Give one weight for each of ${count} words`);',
    "if (key === 'Enter' || key === 'ArrowUp') stop();",
    "const CONTROLS = 'button, a, #history';",
    "form.querySelector('dialog button');",
    "matchMedia('screen and (pointer: coarse)');",
    "const path = 'M4 9V4h5 m6 0';",
    "html`<p class=\"big note ${isOn ? 'on top' : ''}\" title=${say(tip)}>${say(text)} · &nbsp;</p>`",
  ])('lets %s pass', (code) => {
    expect(strayInCode(code)).toEqual([]);
  });

  test('reads a page’s text, attributes, description and scripts', () => {
    const page = `<meta name="description" content="A game" /><title>Hushword</title><!-- A note -->
      <script>alert('Too early');</script><h1>Hush<span>word</span></h1>
      <input placeholder="secret" title="{{field.title}}" /><p>{{prompt.enterWord}}</p><button>Submit</button>`;
    expect(strayInPage(page)).toEqual(['Submit', 'A game', 'secret', 'Too early']);
  });
});
