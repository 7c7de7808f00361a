// One list: its name, the four things to do with it, how it is played, and its words.
import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { LANGUAGES } from '../../game/letters/languages.ts';
import { tidy } from '../../game/letters/text.ts';
import { TASKS } from '../../modes/teams/match.ts';
import { button, inputValue } from '../../page/dom.ts';
import { checkbox, LANGUAGE_CHOICES, ruleChoices, select, voiceWarning } from '../../page/inputs.ts';
import type { Contents } from '../../page/modal.ts';
import { text } from '../../platform/say.ts';
import type { Classroom } from '../connect.ts';
import type { Library } from './library.ts';
import { downloadList } from './share.ts';
import type { WordTable } from './table.ts';
import { wordTable } from './tablePage.ts';
import { MAX_LIST_NAME_CHARACTERS, USUAL_TASK, type WordList } from './wordList.ts';

/** Here the settings stand beside the words. On a narrower screen they are folded, so that the words show. */
const WIDE = matchMedia('(min-width: 52rem)');

export function listPanel({ world, places, library }: Classroom, list: WordList, table: WordTable): Contents {
  const { id, name } = list;
  const typed = library.state.naming?.typed ?? name;
  const count = places.state.counts.get(id) ?? 0;
  return {
    name: 'list',
    title: name,
    isOwnTitle: true,
    body: html`<input
        class="name"
        type="text"
        dir="auto"
        spellcheck="false"
        maxlength=${MAX_LIST_NAME_CHARACTERS}
        aria-label=${text('dialog.editor.name')}
        placeholder=${name}
        .value=${live(typed)}
        @input=${(event: Event) => library.rename(list, inputValue(event))}
      />
      <p aria-live="polite">
        ${tidy(typed) && tidy(typed) !== name ? text('dialog.list.savedAs', { name }) : null}
      </p>
      <div class="uses">
        <button type="button" class="primary" autofocus @click=${() => places.playInClass(list)}>
          ${text('dialog.list.play')}
        </button>
        ${button(text('dialog.list.homework'), () => places.setHomework(list))}
        ${button(text('dialog.list.print'), () => places.print(list))}
        <button type="button" aria-describedby="result-count" @click=${() => world.dialogs.results(id)}>
          ${text('dialog.lists.results')} <b id="result-count" aria-hidden="true">${count}</b>
        </button>
      </div>
      <div class="halves">
        ${settingsPart(library, list, world.store.state.voices)}
        <div class="stack">${wordTable(table)}</div>
        <div class="minor">
          ${button(text('dialog.list.export'), () => downloadList(world, list))}
          ${button(text('dialog.list.delete'), () => library.delete(list))}
        </div>
      </div>`,
    // Everything is saved as it is typed, so Enter has nothing to do.
    onSubmit: () => undefined,
    onDrop: (file) => world.dialogs.paste(id, file),
  };
}

function settingsPart(library: Library, list: WordList, voices: readonly string[]): TemplateResult {
  const { language, rules = 'classic', task = USUAL_TASK, isSpoken = false } = list;
  const tasks = TASKS.map((each) => [each, text(`task.${each}`)] as const);
  const summary = [LANGUAGES[language]?.name, text(`rules.${rules}`), text(`task.${task}`)];
  return html`<details ?open=${WIDE.matches}>
    <summary>${summary.join(' · ')}</summary>
    <div class="stack">
      ${select(text('group.language'), LANGUAGE_CHOICES, language, (chosen) =>
        library.change(list, { language: chosen, isLanguageGuessed: undefined }),
      )}
      ${select(text('group.rules'), ruleChoices(), rules, (chosen) => library.change(list, { rules: chosen }))}
      ${select(text('task.label'), tasks, task, (chosen) => library.change(list, { task: chosen }))}
      ${checkbox(text('dialog.editor.spoken'), isSpoken, (isOn) => library.change(list, { isSpoken: isOn || undefined }))}
      ${isSpoken ? voiceWarning(voices, language) : null}
    </div>
  </details>`;
}
