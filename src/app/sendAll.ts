// Carries many results from one device to another.
import { update, type Action, type Effect, type Sending } from '../homework/sendAll.ts';
import { holdsHomework, MAX_PASTED_CHARACTERS } from '../links/homeworkInText.ts';
import { causeOf, message } from '../messages/message.ts';
import { createStore, type Store } from '../platform/store.ts';
import type { World } from './world.ts';

/** Enough of a file to tell whether it holds results. */
const START_BYTES = 100_000;
/** In UTF-8. */
const MAX_BYTES_PER_CHARACTER = 3;

export function startSendAll(world: World): Store<Sending, Action> {
  return createStore<Sending, Action, Effect>({
    initial: null,
    update,
    failed: (error) => ({ type: 'tell', news: causeOf(error) }),
    async perform(effect, dispatch) {
      if (effect.kind === 'showTable') return world.dialogs.results();
      if (effect.kind === 'download') {
        const name = effect.name || message('dialog.share.list');
        const fileName = world.say(message('dialog.results.fileName', { name }));
        return world.download(`${fileName}.txt`, effect.file, 'text/plain');
      }
      const isCopied = await world.copy(effect.url);
      dispatch({
        type: 'tell',
        news: message(isCopied ? 'dialog.share.copied' : 'dialog.share.copyYourself'),
      });
      if (!isCopied) world.focus('dialog.send-all input');
    },
  });
}

/** False, with nothing done, if the file holds no result links. */
export async function addIfResults({ dialogs }: World, file: Blob): Promise<boolean> {
  const isOne = await file
    .slice(0, START_BYTES)
    .text()
    .then(holdsHomework, () => false);
  // Of a huge file, only enough is read for Results to refuse it.
  if (isOne) {
    dialogs.resultsIn(await file.slice(0, (MAX_PASTED_CHARACTERS + 2) * MAX_BYTES_PER_CHARACTER).text());
  }
  return isOne;
}
