import type { TemplateResult } from 'lit-html';
import { TASKS, type Task } from '../../game/match.ts';
import { text } from '../../platform/say.ts';
import { select } from './inputs.ts';

/** The teacher's one choice, to send a list or to play it. */
export function taskSelect(chosen: Task, choose: (task: Task) => void): TemplateResult {
  return select(
    text('task.label'),
    TASKS.map((task) => [task, text(`task.${task}`)]),
    chosen,
    choose,
  );
}
