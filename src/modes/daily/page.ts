// Today's word on the page: its ending, drawn and in words.
import { html } from 'lit-html';
import { addDrawing, addPanel } from '../../page/panels.ts';
import { say, text } from '../../platform/say.ts';
import type { Store } from '../../play/store.ts';
import { connectDaily, findStanding } from './connect.ts';
import { drawEnding } from './drawing.ts';
import { findEnding } from './mode.ts';

export function start(store: Store): void {
  connectDaily(store);
  addDrawing(() => {
    const ending = findEnding(store.state.session);
    return ending && { end: (pen, frame) => drawEnding(pen, frame, ending, findStanding(store)) };
  });
  addPanel('end', () => {
    if (!findEnding(store.state.session)) return null;
    const { streak, bars } = findStanding(store);
    const lines = bars.map(
      ({ label, days }) => html`<li>${say(label)}: ${text('daily.days', { count: days })}</li>`,
    );
    return html`<div id="standing" class="spoken">
      ${say(streak)}
      <ul>
        ${lines}
      </ul>
    </div>`;
  });
}
