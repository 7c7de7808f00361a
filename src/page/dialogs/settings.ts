import { html, type TemplateResult } from 'lit-html';
import { MAX_LIVES, MIN_LIVES } from '../../game/options.ts';
import type { Settings } from '../../play/settings.ts';
import { nextOptionsOf } from '../../play/session.ts';
import type { Tally } from '../../words/record.ts';
import { wordsPart } from '../parts.ts';
import { text } from '../say.ts';
import type { Store } from '../store.ts';
import { openDialog, primary } from './dialog.ts';
import { LANGUAGE_CHOICES, numbers, remark, select } from './inputs.ts';

const SCHEMES = ['system', 'light', 'dark'] as const;

export async function openSettings(store: Store): Promise<void> {
  const { loadRecord } = await wordsPart();
  const { rules } = store.state.session.game.options;
  const tally = loadRecord().tallies[rules];
  const configure = (change: Partial<Settings>): void => store.dispatch({ type: 'configure', change });

  openDialog({
    name: 'settings',
    contents() {
      const { settings, session } = store.state;
      return {
        title: text('header.settings'),
        body: [
          select(
            text('dialog.settings.ui'),
            [['', text('dialog.settings.browserLanguage')], ...LANGUAGE_CHOICES],
            settings.ui,
            (ui) => configure({ ui }),
          ),
          select(
            text('dialog.settings.lives'),
            numbers(MIN_LIVES, MAX_LIVES),
            nextOptionsOf(session).lives,
            (lives) => store.dispatch({ type: 'chooseLives', lives }),
          ),
          session.nextLives === undefined ? null : remark(text('dialog.settings.nextRound')),
          select(
            text('dialog.settings.scheme'),
            SCHEMES.map((scheme) => [scheme, text('dialog.settings.schemeName', { scheme })] as const),
            settings.scheme,
            (scheme) => configure({ scheme }),
          ),
          html`<h3>${text('dialog.record.title', { rules: text(`rules.${rules}`) })}</h3>`,
          tally ? record(tally) : remark(text('dialog.record.none')),
        ],
        buttons: primary(text('dialog.done'), true),
      };
    },
  });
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
