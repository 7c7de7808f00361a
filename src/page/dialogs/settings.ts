import { MAX_LIVES, MIN_LIVES } from '../../game/options.ts';
import type { Settings } from '../../play/settings.ts';
import type { Dialog, Dispatch } from '../../play/actions.ts';
import type { Screen } from '../../play/screen.ts';
import { text } from '../../platform/say.ts';
import { primary, type Modal } from './modal.ts';
import { checkbox, LANGUAGE_CHOICES, numbers, remark, select } from './inputs.ts';
import { parChart, tallyChart } from './record.ts';

const SCHEMES = ['system', 'light', 'dark'] as const;

export function settingsDialog(
  { tally, pars }: Dialog & { name: 'settings' },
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
      pars.length > 0 ? parChart(pars) : null,
      tallyChart(rules, tally),
    ],
    buttons: primary(text('dialog.done'), true),
  };
}
