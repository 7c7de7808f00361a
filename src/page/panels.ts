// The HTML around the canvas: the header, the banner and the buttons. Features add panels of their own.
import { html, nothing, render, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { live } from 'lit-html/directives/live.js';
import type { Drawing } from '../canvas/frame.ts';
import { LANGUAGES } from '../game/letters/languages.ts';
import { RULES } from '../game/rules/index.ts';
import { message } from '../messages/message.ts';
import { offlineCopy, takeNewVersion } from '../platform/offline.ts';
import { say, sayMarked, text } from '../platform/say.ts';
import type { Control, Screen } from '../play/mode.ts';
import { findOffer } from '../play/saving.ts';
import { isFirstScreen } from '../play/session.ts';
import { SCENES } from '../play/settings.ts';
import { hasTypedSecret, showsWaysIn, typedClue } from '../play/state.ts';
import type { Store } from '../play/store.ts';
import { showWords } from './canvasText.ts';
import { button, byId, icon, iconButton, inputValue, setWordsApart } from './dom.ts';
import { focusField, showField } from './field.ts';
import { letterKeys } from './letterKeys.ts';
import { mountDialog, primary, type Modal } from './modal.ts';

/** Where a feature's panel goes: in a passing notice, the banner, among the banner's buttons, or under an end screen. */
type Slot = 'remark' | 'banner' | 'tools' | 'end';

const panels: { slot: Slot; template: () => unknown }[] = [];

const drawings: (() => Drawing | null)[] = [];

/** A mode's own part of the picture. It gives null while it has none. */
export function addDrawing(drawing: () => Drawing | null): void {
  drawings.push(drawing);
}

export function findDrawing(): Drawing | null {
  return drawings.map((drawing) => drawing()).find((each) => each !== null) ?? null;
}

export function addPanel(slot: Slot, template: () => unknown): void {
  panels.push({ slot, template });
}

function panelsIn(slot: Slot): unknown[] {
  return panels.filter((panel) => panel.slot === slot).map(({ template }) => template());
}

export function connectPanels(store: Store): void {
  const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
  systemIsDark.addEventListener('change', store.refresh);
  store.watch(({ settings: { scheme } }) => {
    const isDark = scheme === 'system' ? systemIsDark.matches : scheme === 'dark';
    document.documentElement.classList.toggle('dark', isDark);
    renderPanels(store);
  });
  byId('home').onclick = () => store.dispatch({ type: 'home' });
  mountDialog(store, () => questionDialog(store));
}

export function controlButtons({ screen, dispatch }: Store, place: Control['place']): unknown[] {
  const controls = screen.controls.filter((each) => each.place === place);
  controls.sort((one, other) => Number(other.isPrimary ?? false) - Number(one.isPrimary ?? false));
  return controls.map(({ label, note, action, icon: picture, isPrimary }) => {
    // The note describes the button, and stays out of its name.
    const noteId = `note-${action.type}`;
    const element = html`<button
      type="button"
      class=${isPrimary ? 'primary' : nothing}
      aria-describedby=${note ? noteId : nothing}
      @click=${() => dispatch(action)}
    >
      ${picture && icon(picture)}
      <span>${say(label)}${note && html`<small id=${noteId} aria-hidden="true">${say(note)}</small>`}</span>
    </button>`;
    // A button for another action is a new element, so it never inherits the focus.
    return keyed(action.type, element);
  });
}

function renderPanels(store: Store): void {
  const focused = document.activeElement;
  const { screen } = store;
  const aside = setWordsApart(sayMarked(screen.aside), screen.view.language);
  labelPage();
  byId('home').hidden = isFirstScreen(store.state.session);
  showField(store);
  showWords(screen);
  render(screen.hasSwitches ? switches(store) : null, byId('switches'));
  render(updateNews(store), byId('update'));
  render([notices(store), banner(store), screen.aside && html`<p id="aside">${aside}</p>`], byId('above'));
  render(panelsIn('end'), byId('finale'));
  const hasActions = screen.stage !== 0 && !screen.isEnd;
  const actions = hasActions ? html`<div id="actions">${controlButtons(store, 'round')}</div>` : null;
  render([actions, letterKeys(store), screen.stage === 0 ? choices(store) : null], byId('controls'));
  const hasOtherMain = document.querySelector('main .primary:not(#submit, #next)') !== null;
  for (const id of ['submit', 'next']) byId(id).classList.toggle('primary', !hasOtherMain);
  document.body.classList.remove('waiting');
  if (focused && (!focused.isConnected || focused.matches(':disabled'))) focusField();
}

/** Translates what index.html has in English. */
function labelPage(): void {
  document.title = text('page.title');
  document.querySelector('[name=description]')?.setAttribute('content', text('page.description'));
  byId('mask').title = text('field.mask');
  byId('home').title = text('header.home');
  const labels = { mask: 'field.mask', switches: 'header.label', history: 'group.pastGuesses' } as const;
  for (const [id, label] of Object.entries(labels)) byId(id).setAttribute('aria-label', text(label));
}

function switches(store: Store): TemplateResult {
  const { dispatch } = store;
  const fillScreen = (): void =>
    void (
      document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()
    ).catch(store.report);
  return html`${sceneButton(store)}
  ${document.fullscreenEnabled ? iconButton('expand', text('header.fullScreen'), fillScreen) : null}
  ${iconButton('sliders', text('header.settings'), () => dispatch({ type: 'settings' }))}
  ${iconButton('help', text('header.help'), () => dispatch({ type: 'help' }))}`;
}

/** Goes round the scenes. It is off for the first, and is named after the scene that it puts on. */
function sceneButton({ screen, dispatch }: Store): TemplateResult {
  const place = Math.max(0, (SCENES as readonly string[]).indexOf(screen.scene));
  const scene = SCENES[(place + 1) % SCENES.length];
  const label = text(`header.${SCENES[Math.max(1, place)] ?? SCENES[0]}`);
  return html`<button
    id="scene"
    class="icon"
    role="switch"
    aria-checked=${place > 0}
    aria-label=${label}
    title=${label}
    @click=${() => dispatch({ type: 'configure', change: { scene } })}
  >
    ${icon('scene')}
  </button>`;
}

/** A new version is offered only where a reload would lose nothing. */
function updateNews(store: Store): TemplateResult | null {
  const { draft, notices: shown } = store.state;
  const isSaving = !shown.some((notice) => notice.message.id === 'storage.unavailable');
  if (offlineCopy !== 'outdated' || store.screen.stage === 1 || draft !== '' || !isSaving) return null;
  const take = (): void =>
    void takeNewVersion().then(
      (isTaken) => isTaken || store.notify(message('offline.otherTabs')),
      store.report,
    );
  return html`<p id="offline">${text('offline.newVersion')}${button(text('button.update'), take)}</p>`;
}

function notices({ state, dispatch }: Store): TemplateResult {
  const items = state.notices.map(
    (notice) =>
      html`<div class=${notice.until === 'stage' ? 'remark' : ''}>
        <p>${say(notice.message)}</p>
        ${notice.until === 'stage' ? panelsIn('remark') : null}
        ${iconButton('close', text('button.dismiss'), () => dispatch({ type: 'dismiss', notice }))}
      </div>`,
  );
  return html`<div id="notices" aria-live="assertive">${items}</div>`;
}

/** The line above the sheet, or the offer to continue. */
function banner(store: Store): TemplateResult {
  const { state, screen, dispatch } = store;
  const offered = isFirstScreen(state.session) ? findOffer(store) : null;
  const line = offered?.line ?? screen.banner;
  const isMain = !hasTypedSecret(state) && !screen.controls.some(({ isPrimary }) => isPrimary);
  const offer =
    offered &&
    html`<button class=${isMain ? 'primary' : nothing} @click=${() => dispatch(offered.action)}>
        ${text(offered.label)}
      </button>
      ${iconButton('close', text('button.notNow'), () => dispatch({ type: 'dismissOffer' }))}`;
  const isDrawn = screen.tally !== null || (screen.stage !== 0 && screen.turn !== null);
  return html`<div
    id="banner"
    class=${offered ? 'offer' : screen.bannerClass}
    ?hidden=${line === null && screen.bannerClass === ''}
  >
    <p aria-live="polite" class=${isDrawn ? 'spoken' : ''}>${say(line)}</p>
    ${screen.tally && scoreboard(screen.tally)}${panelsIn('banner')}
    <div class="row">${offer}${panelsIn('tools')}${controlButtons(store, 'banner')}</div>
  </div>`;
}

/** Screen readers get the banner's line instead. */
function scoreboard({ points, typist }: NonNullable<Screen['tally']>): TemplateResult {
  const sides = points.map(
    (count, side) =>
      html`<span aria-current=${side === typist}
        >${text('swap.player', { player: side + 1 })}<b>${count}</b></span
      >`,
  );
  return html`<div id="tally" aria-hidden="true">${sides}</div>`;
}

/** Under the field in stage 0: the options, and the other ways in. Once a secret is typed, its own choices take their place. */
function choices(store: Store): TemplateResult {
  const { screen, state } = store;
  const hasWays = isFirstScreen(state.session);
  const isWays = showsWaysIn(state);
  // One element serves both, because WebKit lays the page out once without a row that was replaced.
  const row = html`<div id=${isWays ? 'choices' : 'for-secret'}>
    ${isWays ? controlButtons(store, 'ways') : [screen.takesSecret ? clueField(store) : null, controlButtons(store, 'secret')]}
  </div>`;
  return html`<div id="start" class=${hasWays ? 'ways' : nothing}>
    ${screen.hasOptions ? options(store) : null}${row}
  </div>`;
}

function options({ screen: { view }, dispatch }: Store): TemplateResult {
  // Each list has the id of its option.
  const choose = (event: Event): void =>
    dispatch({ type: 'chooseOptions', change: { [(event.target as Element).id]: inputValue(event) } });
  const ruleSets = RULES.map(
    (rules) =>
      html`<option value=${rules} .selected=${rules === view.rules}>${text(`rules.${rules}`)}</option>`,
  );
  const languages = Object.entries(LANGUAGES).map(
    ([code, { name }]) =>
      html`<option value=${code} lang=${code} .selected=${code === view.language}>${name}</option>`,
  );
  return html`<div id="options" @change=${choose}>
      <select id="rules" aria-label=${text('group.rules')}>
        ${ruleSets}
      </select>
      <select id="language" aria-label=${text('group.language')} translate="no">
        ${languages}
      </select>
    </div>
    <p id="rules-line">${text(`rules.${view.rules}.summary`)}</p>`;
}

/** Enter and Escape do here what they do in the secret's own field. */
function clueField({ state, dispatch }: Store): TemplateResult {
  return html`<input
    id="clue"
    type="text"
    form="entry"
    dir="auto"
    lang=${state.session.game.options.language}
    translate="no"
    autocomplete="off"
    spellcheck="false"
    enterkeyhint="go"
    aria-label=${text('field.clue')}
    placeholder=${text('field.clue')}
    ?disabled=${!hasTypedSecret(state)}
    .value=${live(typedClue(state))}
    @input=${(event: Event) => dispatch({ type: 'typeClue', text: inputValue(event) })}
  />`;
}

/** Asks before something is lost. A hasty Enter gives the safe answer. */
function questionDialog({ state: { question }, dispatch }: Store): Modal | null {
  if (!question) return null;
  return {
    name: 'question',
    title: say(question.title),
    body: html`<p>${say(question.text)}</p>`,
    buttons: [
      button(say(question.yes), () => dispatch({ type: 'answer', isYes: true })),
      primary(say(question.no ?? message('ask.keepPlaying')), true),
    ],
    onClose: () => dispatch({ type: 'answer', isYes: false }),
  };
}
