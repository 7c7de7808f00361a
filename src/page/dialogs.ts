// The game's own dialogs: help, settings, the games to continue, and a text to read or copy.
import { html, type TemplateResult } from 'lit-html';
import { MAX_LIVES, MIN_LIVES } from '../game/options.ts';
import { RULES } from '../game/rules/index.ts';
import { explain, type Message } from '../messages/message.ts';
import { fetchSingleFile } from '../platform/home.ts';
import { offlineCopy } from '../platform/offline.ts';
import { unpack } from '../platform/packed.ts';
import { say, text } from '../platform/say.ts';
import { download } from '../platform/sharing.ts';
import { describeGame } from '../play/saving.ts';
import { nextOptions, type Session } from '../play/session.ts';
import { SCHEMES, type Settings } from '../play/settings.ts';
import type { Store } from '../play/store.ts';
import { button, HAS_KEYBOARD } from './dom.ts';
import { checkbox, LANGUAGE_CHOICES, numbers, problemLine, remark, select, selectAll } from './inputs.ts';
import { openDialog, primary, type Contents } from './modal.ts';

const STEPS = ['dialog.help.secret', 'dialog.help.guess', 'dialog.help.reveal'] as const;

/** The single file has no licences.txt beside it, and no need to be downloaded. */
const IS_SINGLE_FILE = import.meta.env.MODE === 'single';

export function start(store: Store): void {
  store.on('help', () => openHelp(store));
  store.on('settings', () => openDialog(store, () => settingsDialog(store)));
  store.on('showGames', () => openGames(store));
  store.on('showResult', (result) =>
    openDialog(store, () =>
      textDialog('result', text('dialog.result.title'), text('dialog.result.label'), result.text),
    ),
  );
}

function openHelp(store: Store): void {
  let problem: Message | null = null;
  const downloadGame = async (): Promise<void> => {
    try {
      download('hushword.html', await fetchSingleFile(), 'text/html');
    } catch (error) {
      problem = explain(error);
      store.refresh();
    }
  };
  const showLicences = (): void => {
    const licences = unpack('/licences.txt');
    close();
    openDialog(store, () =>
      textDialog('licences', text('dialog.help.licences'), text('dialog.help.licences'), licences),
    );
  };
  const close = openDialog(store, () => ({
    name: 'help',
    title: text('header.help'),
    body: html`<ol>
        ${STEPS.map((step) => html`<li>${text(step, { device: HAS_KEYBOARD ? 'keyboard' : 'touch' })}</li>`)}
      </ol>
      ${RULES.map((rules) => html`<p><b>${text(`rules.${rules}`)}.</b> ${text(`rules.${rules}.summary`)}</p>`)}
      ${HAS_KEYBOARD ? html`<p>${text('dialog.help.keys')}</p>` : null}
      ${offlineCopy === 'none' ? null : remark(text('canvas.offlineReady'))}
      <p class="quiet">
        ${text('dialog.help.private')}
        ${IS_SINGLE_FILE ? null : html`<a href="licences.txt" target="_blank">${text('dialog.help.licences')}</a>`}
      </p>`,
    buttons: [
      problemLine(problem),
      IS_SINGLE_FILE
        ? button(text('dialog.help.licences'), showLicences)
        : button(text('dialog.help.download'), () => void downloadGame()),
      primary(text('dialog.play'), true),
    ],
  }));
}

function settingsDialog({ state: { settings, session }, dispatch }: Store): Contents {
  const configure = (change: Partial<Settings>): void => dispatch({ type: 'configure', change });
  const languages = [['', text('dialog.settings.browserLanguage')] as const, ...LANGUAGE_CHOICES];
  const schemes = SCHEMES.map((scheme) => [scheme, text('dialog.settings.schemeName', { scheme })] as const);
  return {
    name: 'settings',
    title: text('header.settings'),
    body: [
      select(text('dialog.settings.ui'), languages, settings.ui, (ui) => configure({ ui })),
      select(
        text('dialog.settings.lives'),
        numbers(MIN_LIVES, MAX_LIVES),
        nextOptions(session).lives,
        (lives) => dispatch({ type: 'chooseLives', lives }),
      ),
      session.nextLives === undefined ? null : remark(text('dialog.settings.nextRound')),
      select(text('dialog.settings.scheme'), schemes, settings.scheme, (scheme) => configure({ scheme })),
      checkbox(text('dialog.settings.sound'), settings.sound, (sound) => configure({ sound })),
    ],
    buttons: primary(text('dialog.done'), true),
  };
}

function openGames(store: Store): void {
  const offer = (session: Session): TemplateResult =>
    button(say(describeGame(store, session)), () => {
      close();
      store.dispatch({ type: 'continue', id: session.id });
    });
  const close = openDialog(store, () => ({
    name: 'games',
    title: text('button.continue'),
    body: html`<div class="games">${store.state.games.map(offer)}</div>`,
  }));
}

function textDialog(name: string, title: string, label: string, shown: string): Contents {
  const rows = Math.min(14, shown.split('\n').length + 1);
  return {
    name,
    title,
    body: html`<textarea
      readonly
      dir="auto"
      rows=${rows}
      aria-label=${label}
      .value=${shown}
      @focus=${selectAll}
    ></textarea>`,
    buttons: primary(text('dialog.done'), name === 'licences'),
  };
}
