// The page as the sketch sees it.
import { COLOURS, notesIn, type Picture, type Theme } from '../canvas/picture.ts';
import { clipPathOf, TEAM_COLOURS } from '../canvas/teams.ts';
import { onFontArrival } from '../platform/font.ts';
import type { Host } from '../sketch.ts';
import { byId } from '../page/dom.ts';
import { enterField } from '../page/input/field.ts';
import { isForSketch } from '../page/input/strayKeys.ts';
import { systemIsDark } from '../page/panels/header.ts';
import { say } from '../platform/say.ts';
import type { GameStore } from '../page/store.ts';

export function hostFor(store: GameStore): Host {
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
      scoreAt: (team) => scoreAt(team, holder),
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
      history.addEventListener('scroll', () => {
        scroll = history.scrollTop;
        redraw();
      });
    },
  };
}

function scoreAt(team: number, holder: HTMLElement): number {
  const score = document.querySelectorAll('#banner li b')[team]?.getBoundingClientRect();
  return score ? score.x + score.width / 2 - holder.getBoundingClientRect().x : 0;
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
