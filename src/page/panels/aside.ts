// A quiet line above the sheet: the clue as the guesser will see it, the record at a reveal, or how the last round went.
import { html, type TemplateResult } from 'lit-html';
import { blankAnswer } from '../../game/blanking.ts';
import { LANGUAGES } from '../../game/languages.ts';
import { tidy } from '../../game/text.ts';
import { lacksVoice } from '../../play/speech.ts';
import { viewOf, type State } from '../../play/state.ts';
import { say, text } from '../say.ts';

export function aside(state: State): TemplateResult | null {
  const { stage, guessCount } = viewOf(state.session);
  const { clue } = state.session.game;
  if (lacksVoice(state)) {
    const language = LANGUAGES[state.session.game.options.language]?.name ?? '';
    return html`<p id="aside">${text('round.noVoice', { language })}</p>`;
  }
  const line =
    stage === 0 && clue
      ? cluePreview(state, clue.text)
      : say(stage === 2 ? state.record : guessCount === 0 ? state.lastResult : null);
  return line === '' ? null : html`<p id="aside">${line}</p>`;
}

export function cluePreview({ draft, session }: State, clue: string): string {
  const secret = tidy(draft);
  const shown = secret === '' ? tidy(clue) : blankAnswer(tidy(clue), secret, session.game.options.language);
  return shown === '' ? '' : text('round.cluePreview', { clue: shown });
}
