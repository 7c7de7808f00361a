import { html, type TemplateResult } from 'lit-html';
import { MAX_LIVES, MIN_LIVES } from '../../game/options.ts';
import type { Settings } from '../../play/settings.ts';
import type { Dispatch } from '../../play/actions.ts';
import type { Screen } from '../../play/screen.ts';
import type { Tally } from '../../words/record.ts';
import { text } from '../../platform/say.ts';
import { primary, type Modal } from './modal.ts';
import { checkbox, LANGUAGE_CHOICES, numbers, remark, select } from './inputs.ts';

const SCHEMES = ['system', 'light', 'dark'] as const;

export function settingsDialog(
  tally: Tally | null,
  screen: Screen,
  dispatch: Dispatch,
): Omit<Modal, 'onClose'> {
  const {
    settings,
    view: { rules },
    lives,
  } = screen;
  const configure = (change: Partial<Settings>): void => dispatch({ type: 'configure', change });
  return {
    name: 'settings',
    title: text('header.settings'),
    body: [
      select(
        text('dialog.settings.ui'),
        [['', text('dialog.settings.browserLanguage')], ...LANGUAGE_CHOICES],
        settings.ui,
        (ui) => configure({ ui }),
      ),
      select(text('dialog.settings.lives'), numbers(MIN_LIVES, MAX_LIVES), lives.chosen, (count) =>
        dispatch({ type: 'chooseLives', lives: count }),
      ),
      lives.isForNextRound ? remark(text('dialog.settings.nextRound')) : null,
      select(
        text('dialog.settings.scheme'),
        SCHEMES.map((scheme) => [scheme, text('dialog.settings.schemeName', { scheme })] as const),
        settings.scheme,
        (scheme) => configure({ scheme }),
      ),
      checkbox(text('dialog.settings.sound'), settings.sound, (sound) => configure({ sound })),
      html`<h3>${text('dialog.record.title', { rules: text(`rules.${rules}`) })}</h3>`,
      tally ? record(tally) : remark(text('dialog.record.none')),
    ],
    buttons: primary(text('dialog.done'), true),
  };
}

function record({ played, won, spread }: Tally): TemplateResult {
  const most = Math.max(...Object.values(spread));
  const bars = Object.entries(spread).map(
    ([guesses, count]) =>
      html`<li>
        <span>${text('round.guesses', { count: Number(guesses) })} </span
        ><b .style=${`width:${(100 * count) / most}%`}>${text('dialog.record.wins', { count })}</b>
      </li>`,
  );
  return html`<p>${text('record.tally', { played, won })}</p>
    <ul class="spread">
      ${bars}
    </ul>`;
}
