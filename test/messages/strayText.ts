// Finds text for players that does not come from the catalogue.
import { HOLE, literalsIn } from './source.ts';

const LETTER = /\p{L}/u;

const LOOKS_LIKE_TEXT = [
  /(^|[\s"“(])\p{Lu}\p{Ll}+(?![\p{L}\d])/u, // Give up
  /^\p{Lu}{2,}[.!?]*$/u, // SAVED!
  /(^|\s)[\p{L}’']{2,}[,:]? \p{L}+($|[\s.,:!?…])/u, // try again
  /[\ufffc\d] \p{L}{2,}($|[\s.,!?…])|(^|\s)\p{L}{2,}:? \ufffc/u, // ${count} lives
  /^\p{L}{2,}[.!?…]$/u, // wait…
];

const LOOKS_LIKE_CODE = [
  /^(Enter|Escape|Backspace|Delete|Tab|Home|End|Page(Up|Down)|Shift|Control|Alt|Meta|Dead|Process)$/, // keys
  /^NFK?[CD]$/, // Unicode's normal forms
  /^[Mm][\d\s.,\ufffc-][MmLlHhVvCcSsQqTtAaZz\d\s.,\ufffc-]+$/, // SVG paths
  /\b(sans-serif|system-ui)\b|[\d\ufffc](px|r?em)\b/, // fonts
  /^(Latin|Greek|Cyrillic|Hebrew|Arabic)$/, // Unicode's scripts
  /^((a|button|dialog|input|select|summary|textarea|[#.][\w-]+)(, |$)){2,}$/, // lists of selectors
];

/** Their arguments are for programmers or for the browser. */
const CODE_CALLS = /^(\w*Error|RegExp|querySelector(All)?|closest|matches|isOn|matchMedia)$/;

const SPOKEN = 'aria-(?:label|description|roledescription|valuetext|placeholder)|title|placeholder|alt|label';
const SPOKEN_ATTRIBUTE = new RegExp(`\\s(?:${SPOKEN})=(?:"([^"]*)"|'([^']*)'|([^\\s>]+))`, 'g');
const SPOKEN_PROPERTY = /^(textContent|innerText|ariaLabel|title|placeholder|alt)$/;
const TAG = /<\/?[a-z!](?:"[^"]*"|'[^']*'|[^>"'])*>/gi;

/** Through these a literal becomes the value of the expression around it. */
const passesOn = (parent, child) =>
  parent.type === 'LogicalExpression' || (parent.type === 'ConditionalExpression' && parent.test !== child);

const nameOf = (node) => node?.property?.name ?? node?.name ?? '';
const isMarkup = (node) => node?.type === 'TaggedTemplateExpression' && /^(html|svg)$/.test(nameOf(node.tag));

/** The text nodes and spoken attributes of some HTML. */
function textsInMarkup(markup) {
  const bare = markup.replace(/<!--.*?-->|<(script|style)\b.*?<\/\1>/gs, '');
  const attributes = (bare.match(TAG) ?? []).flatMap((tag) => [
    ...tag.matchAll(SPOKEN_ATTRIBUTE),
    ...(/^<meta\s[^>]*name="description"/.test(tag) ? tag.matchAll(/\scontent="([^"]*)"/g) : []),
  ]);
  return [...bare.split(TAG), ...attributes.map((match) => match.slice(1).join(''))];
}

function strayInMarkup(markup) {
  // The name is the same in every language, and its logo is in two colours.
  const unnamed = markup.replace(/Hush(<span[^>]*>)?word/g, '$1');
  return textsInMarkup(unnamed)
    .filter((text) => LETTER.test(text.replace(/&#?\w+;/g, '')))
    .map((text) => text.trim());
}

/** Whether the place where a literal stands proves it to be `text` or `code`, however it looks. */
function roleOf({ node, parents }) {
  const depth = parents.findIndex((parent, index) => !passesOn(parent, parents[index - 1] ?? node));
  const [value, user, above] = [parents[depth - 1] ?? node, parents[depth], parents[depth + 1]];
  if (user.type === 'TemplateLiteral' && isMarkup(above)) {
    const at = user.expressions.indexOf(value);
    const marked = user.quasis.map((quasi, index) => quasi.value.raw + (index === at ? '\0' : HOLE)).join('');
    return textsInMarkup(marked).some((text) => text.includes('\0')) ? 'text' : 'code';
  }
  const target = user.type === 'AssignmentExpression' ? nameOf(user.left) : '';
  if (SPOKEN_PROPERTY.test(target) || nameOf(user.callee) === 'verbatim') return 'text';
  const isCode =
    /^class(Name|es)?$/.test(target || nameOf(user.key ?? user.id)) ||
    user.source === value ||
    user.type === 'TSLiteralType' ||
    parents.some(
      (parent) =>
        CODE_CALLS.test(nameOf(parent.callee)) &&
        parent.arguments.some(({ start, end }) => start <= node.start && node.end <= end),
    );
  return isCode ? 'code' : null;
}

function isStray(literal) {
  const text = literal.text.replaceAll('Hushword', '');
  const role = roleOf(literal);
  if (role) return role === 'text' && LETTER.test(text);
  const fits = (pattern) => pattern.test(text);
  return LOOKS_LIKE_TEXT.some(fits) && !LOOKS_LIKE_CODE.some(fits);
}

/** `tables` names the constants that hold data, such as letters. */
export function strayInCode(code, tables = []) {
  return literalsIn(code)
    .filter(({ parents }) => !parents.some((parent) => tables.includes(parent.id?.name)))
    .flatMap((literal) => {
      if (isMarkup(literal.parents[0])) return strayInMarkup(literal.text);
      return isStray(literal) ? [literal.text] : [];
    })
    .map((text) => text.replaceAll(HOLE, '${}'));
}

/** A page takes its texts from the catalogue as `{{some.id}}`. */
export function strayInPage(page) {
  const filled = page.replace(/\{\{[\w.]+\}\}/g, HOLE);
  const scripts = [...filled.matchAll(/<script\b[^>]*>(.*?)<\/script>/gs)];
  return [...strayInMarkup(filled), ...scripts.flatMap(([, code]) => strayInCode(code))];
}
