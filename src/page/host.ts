// The page as the sketch sees it.
import { COLOURS, type Picture, type Theme } from '../canvas/picture.ts';
import { spell } from '../game/letters.ts';
import { MAX_CHARACTERS } from '../game/text.ts';
import type { Host } from '../sketch.ts';
import { systemIsDark } from './appearance.ts';
import { byId, element } from './dom.ts';
import { focusField, submitField } from './field.ts';
import { isStray } from './keyboard.ts';
import type { State, Store } from './store.ts';

/** Enough for the longest secret, even if each of its characters takes two slots. */
const MOST_TILES = MAX_CHARACTERS * 2 + 1;

export function hostFor(store: Store): Host {
  const holder = byId('sheet');
  const history = byId('history');
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  let theme: Theme | undefined;

  return {
    holder,
    field: { isStray, focus: focusField, enter: submitField, clear: () => store.type('') },
    picture: (): Picture => ({
      view: store.state.view,
      draft: tilesOf(store.state),
      thought: store.state.thought,
      scene: store.state.settings.scene,
      theme: (theme ??= readTheme(holder)),
      still: reducedMotion.matches,
      scroll: history.scrollTop,
    }),
    onChange(redraw) {
      const restyle = (): void => {
        theme = undefined;
        redraw();
      };
      store.watch((state, before) => (state.settings === before.settings ? redraw() : restyle()));
      systemIsDark.addEventListener('change', restyle);
      document.fonts.addEventListener('loadingdone', restyle);
      history.addEventListener('scroll', redraw);
    },
  };
}

function tilesOf({ draft, view, settings }: State): string[] {
  const slots = spell(draft, view.language).slice(0, MOST_TILES);
  return slots.map(({ shown }) => (settings.mask && view.stage === 0 ? '•' : shown));
}

/** A custom property is not resolved to one colour until something is painted with it. */
function readTheme(holder: HTMLElement): Theme {
  const probe = holder.appendChild(element('span'));
  const colours = new Map(
    COLOURS.map((name) => {
      probe.style.color = `var(--${name})`;
      return [name, getComputedStyle(probe).color];
    }),
  );
  probe.remove();
  return { colours, font: getComputedStyle(holder).getPropertyValue('--lettering') };
}
