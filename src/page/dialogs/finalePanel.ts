// Under the canvas at the end of a match: what to do next. Nothing takes the focus, so a stray key does nothing.
import { html, render, type TemplateResult } from 'lit-html';
import { standings, type Match } from '../../game/match.ts';
import { hardWordsOf, practiceOf } from '../../game/practice.ts';
import type { Message } from '../../messages/message.ts';
import { hasWinner } from '../../play/finale.ts';
import { endedMatchOf, type InMatch } from '../../play/modes/matchMode.ts';
import { nextOptionsOf } from '../../play/session.ts';
import { button, byId } from '../dom.ts';
import { text } from '../../platform/say.ts';
import type { Store } from './legacyStore.ts';
import { problemLine, textInput } from './inputs.ts';
import { saveHardWords } from './lists/hardWords.ts';
import { sendResult } from './results/sendResult.ts';

interface Panel {
  readonly holder: HTMLElement;
  name: string;
  refusal: Message | null;
}

let panel: Panel | null = null;
let isWatching = false;

/** From the first call on, the panel comes and goes with the end of each match. */
export function showFinale(store: Store): void {
  if (isWatching) return;
  isWatching = true;
  store.watch(() => draw(store));
}

function draw(store: Store): void {
  const { session, settings } = store.state;
  const mode = endedMatchOf(session);
  if (!mode) {
    panel?.holder.remove();
    panel = null;
    return;
  }
  panel ??= {
    holder: byId('finale').appendChild(document.createElement('div')),
    name: settings.name,
    refusal: null,
  };
  const isFromLink = mode.attempt !== undefined;
  render(
    html`${scores(mode.match)} ${isFromLink ? resultForm(store, panel) : null} ${hardWords(mode.match)}
      <div class="row">
        ${hardWordButtons(store, mode)}
        ${isFromLink ? button(text('button.playAgain'), () => store.dispatch({ type: 'replayList' })) : null}
        ${button(text('dialog.done'), () => store.dispatch({ type: 'closeMatch' }))}
      </div>`,
    panel.holder,
  );
}

function scores(match: Match): TemplateResult | null {
  if (!hasWinner(match)) return null;
  const ranked = [...standings(match).scores].sort((one, other) => other.points - one.points);
  return html`<ul class="spoken" aria-label=${text('match.scores')}>
    ${ranked.map((score) => html`<li>${text('dialog.finale.score', score)}</li>`)}
  </ul>`;
}

function resultForm(store: Store, form: Panel): TemplateResult {
  const send = (event: Event): void => {
    event.preventDefault();
    form.refusal = sendResult(store, form.name);
    draw(store);
  };
  const type = (name: string): void => {
    [form.name, form.refusal] = [name, null];
    draw(store);
  };
  return html`<form class="row" @submit=${send}>
    ${textInput(text('field.name'), form.name, type)}
    <button class="primary">${text('dialog.finale.send')}</button>
    ${problemLine(form.refusal)}
  </form>`;
}

function hardWords(match: Match): TemplateResult | null {
  const words = hardWordsOf(match);
  if (words.length === 0) return null;
  return html`<div class="hard" role="group" aria-labelledby="hard-words" tabindex="0">
    <b id="hard-words">${text('dialog.finale.hard', { count: words.length })}</b>
    ${words.map(({ word }) => html`<bdi>${word}</bdi> `)}
  </div>`;
}

function hardWordButtons(store: Store, { match, name, isSpoken }: InMatch): TemplateResult[] {
  const entries = hardWordsOf(match);
  if (entries.length === 0) return [];
  const options = nextOptionsOf(store.state.session);
  const mode = { match: practiceOf(match), name, ...(isSpoken && { isSpoken }) };
  return [
    button(text('dialog.finale.playHard'), () => store.dispatch({ type: 'startMatch', mode, options })),
    button(text('dialog.finale.saveHard'), () => saveHardWords(store, { name, options, entries })),
  ];
}
