// Joins the sketch to the page. All that only the canvas needs is fetched with this file.
import type p5 from 'p5';
import messages from 'virtual:messages/sketch';
import { addStyles } from './page/dom.ts';
import { hostFor } from './page/host.ts';
import { connectRecall } from './page/input/recall.ts';
import { announceOfflineCopy, hasOfflineCopy } from './page/panels/offlineLine.ts';
import { connectPastGuesses } from './page/panels/pastGuesses.ts';
import { speechPart, wordsPart } from './page/parts.ts';
import { addEnglish } from './page/say.ts';
import type { Store } from './page/store.ts';
import styles from './page/styles/sketch.css?inline';
import { fetchFont, useFont } from './platform/font.ts';
import { keepForOffline } from './platform/offline.ts';
import { sketch } from './sketch.ts';

export async function startSketch(P5: typeof p5, store: Store): Promise<void> {
  addEnglish(messages);
  addStyles(styles);
  connectPastGuesses(store);
  connectRecall(store);
  const host = hostFor(store);
  // The game has no use for tilting, and p5's handlers throw in Safari before 16.4.
  for (const type of ['devicemotion', 'deviceorientation']) {
    addEventListener(type, (event) => event.stopImmediatePropagation());
  }
  new P5((p) => sketch(host, p), host.holder);
  await fetchFont();
  // Without speech there is simply no button for it.
  speechPart().then(
    ({ watchVoices }) => watchVoices((languages) => store.dispatch({ type: 'voices', languages })),
    () => undefined,
  );
  useFont();
  const hadCopy = await hasOfflineCopy();
  if (!(await keepForOffline())) return;
  // Help reads this.
  document.body.classList.add('kept-offline');
  if (!hadCopy) announceOfflineCopy();
  // The words of the chosen language are fetched now, so that they are there when the network is not.
  store.watch((state, before) => {
    const { language } = state.session.game.options;
    if (state !== before && language === before.session.game.options.language) return;
    wordsPart()
      .then(({ poolFor }) => poolFor(language))
      .catch(() => undefined);
  });
}
