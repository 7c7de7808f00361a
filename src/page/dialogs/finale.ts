// Under the canvas at the end of a match: what to do next. Nothing takes the focus, so a stray key does nothing.
import { html, type TemplateResult } from 'lit-html';
import type { Entry } from '../../game/game.ts';
import { hardWordsOf } from '../../game/practice.ts';
import type { HandIn, HandInAction } from '../../homework/handIn.ts';
import { text } from '../../platform/say.ts';
import type { Dispatch } from '../../play/actions.ts';
import { finaleOf, hasWinner } from '../../play/finale.ts';
import { endedMatchOf, isStopped, isUnsent, matchOf, type InMatch } from '../../play/modes/matchMode.ts';
import type { Session } from '../../play/session.ts';
import { button } from '../dom.ts';
import { problemLine, remark, textInput } from './inputs.ts';
import { primary, type Modal } from './modal.ts';
import { resultLink } from './sendAll.ts';

type Send = (action: HandInAction) => void;

/** The panel at a match's end, or the teacher's button before the next pupil's first guess. */
export function finalePanel(
  session: Session,
  handIn: HandIn,
  dispatch: Send,
  play: Dispatch,
): TemplateResult | null {
  const ended = endedMatchOf(session);
  if (ended) return endPanel(ended, handIn, dispatch, play);
  const isFresh = matchOf(session)?.match.results.length === 0 && session.game.moves.length === 0;
  return isFresh ? teacherButton(handIn, false, dispatch) : null;
}

function endPanel(mode: InMatch, handIn: HandIn, dispatch: Send, play: Dispatch): TemplateResult {
  const [hard, { placings }] = [hardWordsOf(mode.match), finaleOf(mode.match)];
  const isHomework = mode.attempt !== undefined;
  const buttons = [
    [isStopped(mode), 'button.continue', () => play({ type: 'continue' })],
    [hasWinner(mode.match), 'button.rematch', () => play({ type: 'rematch' })],
    [hard.length > 0, 'dialog.finale.playHard', () => dispatch({ type: 'playHard' })],
    [hard.length > 0 && !isHomework, 'dialog.finale.saveHard', () => dispatch({ type: 'saveHard' })],
    [isHomework, 'button.playAgain', () => dispatch({ type: 'playAgain', isSafe: !isUnsent(mode) })],
    [true, 'dialog.done', () => dispatch({ type: 'done' })],
  ] as const;
  const scores = html`<ul class="spoken" aria-label=${text('match.scores')}>
    ${placings.map(({ name, points }) => html`<li>${text('dialog.finale.score', { name, points })}</li>`)}
  </ul>`;
  return html`<div>
    ${placings.length > 0 ? scores : null} ${isHomework ? resultForm(handIn, dispatch) : null}
    ${hard.length > 0 ? hardWords(hard) : null}
    <div class="row">
      ${buttons.map(([isOffered, id, press]) => (isOffered ? button(text(id), press) : null))}
    </div>
    ${teacherButton(handIn, true, dispatch)}
  </div>`;
}

/** On a shared tablet, it leads to the results that are kept there. */
function teacherButton({ isShared }: HandIn, isAtEnd: boolean, dispatch: Send): TemplateResult | null {
  if (!isShared) return null;
  return html`<button type="button" class="teacher" @click=${() => dispatch({ type: 'collect', isAtEnd })}>
    ${text('handIn.teacher')}
  </button>`;
}

function resultForm({ name, news, link }: HandIn, dispatch: Send): TemplateResult {
  const send = (event: Event): void => {
    event.preventDefault();
    dispatch({ type: 'send' });
  };
  return html`<form class="row" @submit=${send}>
    ${textInput(text('field.name'), name, (typed) => dispatch({ type: 'type', name: typed }))}
    <div class="pair">
      ${primary(text('dialog.finale.send'))}
      ${button(text('handIn.nextPupil'), () => dispatch({ type: 'nextPupil' }))}
    </div>
    ${problemLine(link ? null : news)}
  </form>`;
}

function hardWords(words: readonly Entry[]): TemplateResult {
  return html`<div class="hard" role="group" aria-labelledby="hard-words" tabindex="0">
    <b id="hard-words">${text('dialog.finale.hard', { count: words.length })}</b>
    ${words.map(({ word }) => html`<bdi>${word}</bdi> `)}
  </div>`;
}

/** The result's link, or the question before a result is replaced. */
export function handInDialog({ link, news, isAsking }: HandIn, dispatch: Send): Modal | null {
  const onClose = (): void => dispatch({ type: 'close' });
  if (isAsking) {
    const yes = button(text('button.playAgain'), () => dispatch({ type: 'playAgain', isSafe: true }));
    const [body, buttons] = [
      html`<p>${text('ask.unsent.text')}</p>`,
      [yes, primary(text('ask.goBack'), true)],
    ];
    return { name: 'question', title: text('ask.unsent'), body, buttons, onClose };
  }
  if (!link) return null;
  return {
    name: 'send',
    title: text('dialog.send.title'),
    body: resultLink(
      link,
      text(link.isScannable ? 'dialog.send.show' : 'dialog.send.how'),
      news,
      remark(text('dialog.send.holds')),
    ),
    buttons: primary(text('button.copyLink'), true),
    onSubmit: () => dispatch({ type: 'copy' }),
    onClose,
  };
}
