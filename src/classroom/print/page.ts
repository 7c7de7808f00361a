// Prints a list as a worksheet and its answer key. They show only on paper.
import { html, render, type TemplateResult } from 'lit-html';
import { HAS_KEYBOARD } from '../../page/dom.ts';
import type { Saves } from '../../platform/saves.ts';
import { text } from '../../platform/say.ts';
import { qrCode } from '../qrCode.ts';
import type { Printer, Row, Worksheet } from './worksheet.ts';

/** The code of a longer link is printed larger, so that its squares stay over 0.4 mm. */
const SHORT_LINK = 600;

export function startPrint(saves: Saves): Printer {
  const paper = document.body.appendChild(Object.assign(document.createElement('div'), { id: 'paper' }));
  const close = (): void => void render(null, paper);
  // Phones and tablets may fire this while their preview is still open, and then lay the page out again.
  if (HAS_KEYBOARD) addEventListener('afterprint', close);
  // A sheet must not outlast an edit to its list.
  saves.onChange('hushword:list:', close);

  function print(sheet: Worksheet): void {
    render(worksheetPages(sheet), paper);
    window.print();
  }

  return { print, close };
}

function worksheetPages(sheet: Worksheet): TemplateResult {
  const { language, direction, isDictation, rows, url } = sheet;
  const title = html`<h2><bdi>${sheet.title || text('dialog.share.list')}</bdi></h2>`;
  const code =
    url &&
    html`<figure class=${url.length > SHORT_LINK ? 'dense' : ''}>
      ${qrCode(url)}
      <figcaption><bdi>${text('print.scan')}</bdi></figcaption>
    </figure>`;
  const numbered = (content: (row: Row) => unknown): TemplateResult =>
    html`<ol>
      ${rows.map((row, index) => html`<li><span class="number">${index + 1}.</span>${content(row)}</li>`)}
    </ol>`;
  return html`<section class="worksheet" dir=${direction}>
      <div class="top">
        <div>
          ${title}
          <p class="name"><bdi>${text('print.name')}</bdi></p>
          <p><bdi>${text('print.task', { kind: isDictation ? 'listen' : 'clues' })}</bdi></p>
        </div>
        ${code}
      </div>
      ${numbered((row) => html`<div class="question">${clueTemplate(row, isDictation)}${blanks(row)}</div>`)}
    </section>
    <section class="answers" dir=${direction}>
      ${title}
      <h3><bdi>${text('print.key')}</bdi></h3>
      ${isDictation || rows.some(({ clue }) => !clue) ? html`<p><bdi>${text(isDictation ? 'print.readAll' : 'print.readAloud')}</bdi></p>` : null}
      ${numbered(({ answer }) => html`<bdi lang=${language}>${answer}</bdi>`)}
    </section>`;
}

function clueTemplate({ clue, isPicture }: Row, isDictation: boolean): TemplateResult | null {
  if (clue) return html`<p class=${isPicture ? 'picture' : ''}><bdi>${clue}</bdi></p>`;
  return isDictation ? null : html`<p class="unwritten"><bdi>${text('print.listen')}</bdi></p>`;
}

function blanks({ words, direction }: Row): TemplateResult {
  const piece = (shown: string | null): TemplateResult =>
    shown === null ? html`<span class="blank"></span>` : html`<span>${shown}</span>`;
  return html`<div class="blanks" dir=${direction}>
    ${words.map((word) => html`<div>${word.map(piece)}</div>`)}
  </div>`;
}
