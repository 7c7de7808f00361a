import { clueRefusalOf } from '../../game/clue.ts';
import { withClue } from '../../game/index.ts';
import type { Store } from '../store.ts';
import { openDialog, primary } from './dialog.ts';
import { checkbox, labelled, problemLine, remark, textInput } from './inputs.ts';

export function openClue(store: Store): void {
  const { clue } = store.state.session.game;
  const text = textInput(clue?.text ?? '');
  const shown = checkbox('Show it from the start', clue?.shown ?? true);
  const problem = problemLine();
  openDialog({
    title: 'A clue for the guesser',
    body: [
      labelled('Clue', text),
      shown.row,
      remark('Otherwise the guesser can ask for it. If it holds the answer, that part is blanked.'),
      problem,
    ],
    buttons: [primary('Save')],
    onSubmit() {
      const refusal = clueRefusalOf(text.value);
      problem.textContent = refusal;
      if (refusal === null) store.changeGame((game) => withClue(game, text.value, shown.input.checked));
      return refusal === null;
    },
  });
}
