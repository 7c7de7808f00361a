// The library's rows of hard words, one for each language.
import { html, type TemplateResult } from 'lit-html';
import type { Entry } from '../../../game/game.ts';
import { LANGUAGES } from '../../../game/languages.ts';
import type { Message } from '../../../messages/message.ts';
import { mergePractice, NO_PRACTICE, withHardWords } from '../../../review/practice.ts';
import { changePractice, savedPractice } from '../../../saves/practice.ts';
import { text } from '../../../platform/say.ts';
import { legacy, type Store } from '../legacyStore.ts';
import { listOfHardWords, playHardWords } from './hardWords.ts';
import { today } from './saveDraft.ts';
import { saveOnce } from './saveOnce.ts';

/** Clearing can be undone for as long as the library is open. */
export function createHardRows(store: Store, onSaved: (news: Message) => void): () => TemplateResult[] {
  const cleared: Record<string, readonly Entry[]> = {};

  function rowOf(code: string, entries: readonly Entry[]): TemplateResult {
    const language = LANGUAGES[code]?.name ?? '';
    const isCleared = code in cleared;
    const hard = { name: null, options: { ...store.state.session.game.options, language: code }, entries };
    const actionButton = (action: string, run: () => void): TemplateResult =>
      html`<button
        type="button"
        aria-label=${text('dialog.hard.actionOn', { action, language })}
        @click=${run}
      >
        ${text('dialog.hard.action', { action })}
      </button>`;
    const clear = (): void => {
      if (changePractice(legacy.saves, (practice) => withHardWords(practice, code, [])))
        cleared[code] = entries;
    };
    const undo = (): void => {
      const lost = withHardWords(NO_PRACTICE, code, entries);
      if (changePractice(legacy.saves, (practice) => mergePractice(practice, lost))) delete cleared[code];
    };
    const uses = [
      actionButton('play', () => playHardWords(store, hard)),
      actionButton('save', () => onSaved(saveOnce(listOfHardWords({ ...hard, name: today() })))),
    ];
    const about = isCleared
      ? text('dialog.hard.cleared')
      : text('dialog.lists.about', { count: entries.length, language });
    return html`<li class=${isCleared ? 'hard deleted' : 'hard'}>
      <p><b>${text('dialog.hard.name')}</b> <span class="quiet">· ${about}</span></p>
      <div class="row">
        ${isCleared ? null : uses} ${isCleared ? actionButton('undo', undo) : actionButton('clear', clear)}
      </div>
    </li>`;
  }

  return () =>
    Object.entries({ ...savedPractice(legacy.saves).hard, ...cleared })
      .sort(([one], [other]) => one.localeCompare(other))
      .map(([code, entries]) => rowOf(code, entries));
}
