// The buttons around the field.
import { html, type TemplateResult } from 'lit-html';
import type { Control, Dispatch } from '../../play/actions.ts';
import type { Screen } from '../../play/screen.ts';
import { button } from '../dom.ts';
import { text } from '../../platform/say.ts';

/** The controls whose label is the message `button.<control>`. */
type Labelled = Exclude<Control, 'closeMatch' | 'replayList' | 'nextPupil' | 'rematch'>;

/** Those of these buttons that the screen offers. */
export function controlButtons(
  { controls }: Screen,
  dispatch: Dispatch,
  types: readonly Labelled[],
): (TemplateResult | null)[] {
  return types.map((type) =>
    controls.includes(type) ? button(text(`button.${type}`), () => dispatch({ type })) : null,
  );
}

export function roundButtons(screen: Screen, dispatch: Dispatch): TemplateResult | null {
  if (screen.stage === 0 || screen.finale) return null;
  return html`<div id="actions">
    ${controlButtons(screen, dispatch, ['sayIt', 'hint', 'giveUp', 'sendBack', 'shareResult'])}
  </div>`;
}
