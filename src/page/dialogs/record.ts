// The player's record, as bar charts.
import { html, type TemplateResult } from 'lit-html';
import type { Rules } from '../../game/rules/index.ts';
import { say, text } from '../../platform/say.ts';
import { verdictOn } from '../../play/comparison.ts';
import type { ParCount } from '../../words/par.ts';
import type { Tally } from '../../words/record.ts';
import { remark } from './inputs.ts';

interface Bar {
  readonly label: string;
  readonly count: number;
  readonly tone?: 'under' | 'level' | 'over' | 'lost';
}

export function parChart(pars: readonly ParCount[]): TemplateResult {
  const bars = pars.map(({ over, days: count }): Bar => {
    if (over === null) return { label: text('run.how.lost'), count, tone: 'lost' };
    return { label: say(verdictOn(over)), count, tone: over === 0 ? 'level' : over < 0 ? 'under' : 'over' };
  });
  return html`<h3>${text('dialog.record.par')}</h3>
    ${chart(bars, 'dialog.record.days')} ${remark(text('par.meaning'))}`;
}

export function tallyChart(rules: Rules, tally: Tally | null): TemplateResult {
  const heading = html`<h3>${text('dialog.record.title', { rules: text(`rules.${rules}`) })}</h3>`;
  if (!tally) return html`${heading}${remark(text('dialog.record.none'))}`;
  const { played, won, spread } = tally;
  const bars = Object.entries(spread).map(([guesses, count]) => ({
    label: text('round.guesses', { count: Number(guesses) }),
    count,
  }));
  return html`${heading}
    <p>${text('record.tally', { played, won })}</p>
    ${chart(bars, 'dialog.record.wins')}`;
}

function chart(bars: readonly Bar[], counted: `dialog.record.${'wins' | 'days'}`): TemplateResult {
  const most = Math.max(...bars.map(({ count }) => count));
  const filled = ({ count, tone }: Bar): TemplateResult =>
    html`<b class=${tone ?? ''} .style=${`width:${(100 * count) / most}%`}>${text(counted, { count })}</b>`;
  return html`<ul class="spread">
    ${bars.map((bar) => html`<li><span>${bar.label} </span>${bar.count > 0 ? filled(bar) : null}</li>`)}
  </ul>`;
}
