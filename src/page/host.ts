// The page as the sketch sees it.
import { COLOURS, notesIn, type Picture, type Theme } from '../canvas/picture.ts';
import { clipPathOf, TEAM_COLOURS } from '../canvas/teams.ts';
import { hasShareSheet } from '../platform/clipboard.ts';
import { onFontArrival } from '../platform/font.ts';
import type { Host } from '../sketch.ts';
import { byId } from './dom.ts';
import { enterField } from './input/field.ts';
import { isForSketch } from './input/strayKeys.ts';
import { systemIsDark } from './panels/header.ts';
import { linksPart } from './parts.ts';
import { say } from './say.ts';
import type { Store } from './store.ts';

export function hostFor(store: Store): Host {
  const holder = byId('sheet');
  const history = byId('history');
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  // Reading it for each frame would lay the page out.
  let scroll = history.scrollTop;
  let theme: Theme | undefined;
  // The scoreboard wears the canvas's shapes.
  TEAM_COLOURS.forEach((name, team) => document.body.style.setProperty(`--${name}-shape`, clipPathOf(team)));

  return {
    holder,
    takesKey: isForSketch,
    enter: () => enterField(store),
    clear: () => store.dispatch({ type: 'type', text: '' }),
    picture: (): Picture => ({
      ...store.screen,
      notes: notesIn(store.screen, say),
      say,
      theme: (theme ??= readTheme(holder)),
      still: reducedMotion.matches,
      scroll,
    }),
    onChange(redraw) {
      const restyle = (): void => {
        theme = undefined;
        redraw();
      };
      store.watch((state, before) =>
        state.settings === before.settings && state.ui === before.ui ? redraw() : restyle(),
      );
      systemIsDark.addEventListener('change', restyle);
      onFontArrival(restyle);
      prepareToShare();
      history.addEventListener('scroll', () => {
        scroll = history.scrollTop;
        redraw();
      });
    },
  };
}

/** A share sheet must open during the press that asks for it, which leaves no time to fetch anything. */
function prepareToShare(): void {
  // If this fails, the press tries again and says so.
  const fetchLinks = (): void => void (hasShareSheet() && linksPart().catch(() => undefined));
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, fetchLinks, { once: true });
}

/** A custom property is not resolved to one colour until something is painted with it. */
function readTheme(holder: HTMLElement): Theme {
  const probe = holder.appendChild(document.createElement('span'));
  const colours = new Map(
    [...COLOURS, ...TEAM_COLOURS, 'backing' as const].map((name) => {
      probe.style.color = `var(--${name})`;
      return [name, getComputedStyle(probe).color];
    }),
  );
  probe.remove();
  return {
    colours,
    font: getComputedStyle(holder).getPropertyValue('--lettering'),
    isMirrored: document.dir === 'rtl',
  };
}
