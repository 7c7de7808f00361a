// All that the canvas shows, in words: on view until the canvas arrives, and for screen readers after.
import { html, render, type TemplateResult } from 'lit-html';
import { notesOf, statusIn, wrongWordsOf, type Notes } from '../../canvas/picture.ts';
import type { View } from '../../game/view.ts';
import type { SceneName } from '../../game/options.ts';
import { endedMatchOf, verdictOf } from '../../play/modes/inMatch.ts';
import { sceneOf, viewOf, type State } from '../../play/state.ts';
import { explainThought } from '../../solver/explain.ts';
import { byId } from '../dom.ts';
import { say, text } from '../say.ts';

let announced: View | undefined;

export function notesFor({ session, thought }: State): Notes {
  return notesOf(viewOf(session), thought && explainThought(thought), say);
}

export function showWords(state: State, isNewLanguage: boolean): void {
  const view = viewOf(state.session);
  const scene = sceneOf(state);
  const ended = endedMatchOf(state.session);
  setText(
    'prompt',
    say(ended ? verdictOf(ended.match) : view.stage === 2 ? statusIn(scene, view) : view.prompt),
  );
  setText('advice', ended ? '' : notesFor(state).text);
  // Writing the message afresh makes a screen reader say it again, even when it is the same.
  if (view !== announced || isNewLanguage) byId('message').textContent = say(view.message);
  announced = view;
  setText('reading', readingOf(view, scene));
  render(
    view.stage === 0 || document.querySelector('#sheet canvas') ? null : board(view, state),
    byId('board'),
  );
}

function setText(id: string, words: string): void {
  if (byId(id).textContent !== words) byId(id).textContent = words;
}

/** Enough to play by on a slow line. */
function board(view: View, state: State): TemplateResult {
  const guesses = view.guesses === 'phrases' && view.stage === 1 ? view.history.slice(-3) : [];
  return html`<p class="slots">${notesFor(state).emoji}</p>
    ${guesses.map(({ letters, correct }) => html`<p><bdi>${letters.join('')}</bdi> · ${correct ?? text('round.wrongLength')}</p>`)}
    <p class="slots" dir=${view.direction}>${view.board}</p>
    <p>
      <b>${say(statusIn(sceneOf(state), view))}</b>
      <bdi class="problem">${[...view.wrong, ...wrongWordsOf(view)].join(' ')}</bdi>
    </p>`;
}

function readingOf(view: View, scene: SceneName): string {
  if (view.stage === 0) return '';
  const status = say(statusIn(scene, view)).replace(/[^!]$/, '$&.');
  const clue = view.clue === null ? '' : text('round.clue', { clue: view.clue });
  const wrong = [...view.wrong, ...wrongWordsOf(view)];
  if (view.stage === 2) {
    return `${text('reading.reveal', { secret: view.secret ?? '' })} ${clue}`.trim();
  }
  const isBlank = view.guesses === 'phrases' && !view.found.includes(true);
  const [space, blank] = [text('reading.space'), text('reading.blank')];
  // They are spelt out, not listed: an "and" before the last would sound like part of the word.
  const slots = view.slots.map((slot) => (slot === ' ' ? space : (slot ?? blank)));
  return [
    isBlank
      ? text('reading.length', { count: slots.length })
      : text('reading.slots', { slots: slots.join(', ') }),
    status,
    wrong.length > 0 ? text('reading.wrong', { letters: wrong }) : '',
    clue,
  ]
    .filter(Boolean)
    .join(' ');
}
