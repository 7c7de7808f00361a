// The page as the sketch sees it.
import { finaleOf } from '../canvas/finale/finale.ts';
import { COLOURS, type Picture, type Theme } from '../canvas/picture.ts';
import { clipPathOf, TEAM_COLOURS } from '../canvas/teams.ts';
import { spell } from '../game/letters.ts';
import { MAX_CHARACTERS } from '../game/text.ts';
import { nextMoveOf } from '../play/modes/computerGuesses.ts';
import { endedMatchOf, hasWinner, verdictOf } from '../play/modes/inMatch.ts';
import { sceneOf, viewOf, type State } from '../play/state.ts';
import { hasShareSheet } from '../platform/clipboard.ts';
import { onFontArrival } from '../platform/font.ts';
import type { Host } from '../sketch.ts';
import { byId } from './dom.ts';
import { focusField, submitField } from './input/field.ts';
import { isStray } from './input/strayKeys.ts';
import { systemIsDark } from './panels/header.ts';
import { notesFor } from './panels/canvasText.ts';
import { linksPart } from './parts.ts';
import { say } from './say.ts';
import type { Store } from './store.ts';

/** Enough for the longest secret, even if each of its characters takes two slots. */
const MOST_TILES = MAX_CHARACTERS * 2 + 1;

export function hostFor(store: Store): Host {
  const holder = byId('sheet');
  const history = byId('history');
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  // Reading it for each frame would lay the page out.
  let scroll = history.scrollTop;
  let theme: Theme | undefined;
  // The scoreboard wears the canvas's shapes.
  TEAM_COLOURS.forEach((name, team) => document.body.style.setProperty(`--${name}-shape`, clipPathOf(team)));
  addEventListener('keydown', (event) => isStray(event) && focusField());

  return {
    holder,
    takesKey: (event) =>
      !event.repeat &&
      (isStray(event) ||
        (event.target === byId('field') && !(event.defaultPrevented || event.ctrlKey || event.metaKey))),
    enter: submitField,
    clear: () => store.dispatch({ type: 'type', text: '' }),
    picture: (): Picture => ({
      view: viewOf(store.state.session),
      finale: finaleIn(store.state),
      draft: tilesOf(store.state),
      notes: notesFor(store.state),
      say,
      scene: sceneOf(store.state),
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

function finaleIn({ session }: State): Picture['finale'] {
  const match = endedMatchOf(session)?.match;
  return match ? finaleOf(match, verdictOf(match), hasWinner(match)) : null;
}

function tilesOf(state: State): string[] {
  const view = viewOf(state.session);
  const slots = spell(nextMoveOf(state) ?? state.draft, view.language).slice(0, MOST_TILES);
  return slots.map(({ shown }) => (state.settings.mask && view.stage === 0 ? '•' : shown));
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
