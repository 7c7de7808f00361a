// Joins the canvas to the page: its size, its colours, and when it is drawn again.
import type p5 from 'p5';
import { createTimeline, type Frame } from '../canvas/frame.ts';
import { Pen, type Colour, type Theme } from '../canvas/pen.ts';
import { onFontArrival } from '../platform/font.ts';
import type { Store } from '../play/store.ts';
import { byId } from './dom.ts';
import { connectPastGuesses } from './notebook.ts';
import { findDrawing } from './panels.ts';
import './styles/sketch.css';

export interface Sheet {
  /** Makes a canvas that fills the sheet, and wakes the sketch whenever something changes. */
  createCanvas(): void;
  nextFrame(): Frame;
  pen(): Pen;
}

/** Call it before p5 starts, so that its listeners come first. */
export function connectSheet(p: p5, store: Store): Sheet {
  // The game has no use for tilting, and p5's handlers throw in Safari before 16.4.
  for (const type of ['devicemotion', 'deviceorientation']) {
    addEventListener(type, (event) => event.stopImmediatePropagation());
  }
  connectPastGuesses(store);

  const holder = byId('sheet');
  const history = byId('history');
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const frameAt = createTimeline();
  // Both are kept between frames, because reading them makes the browser lay the page out.
  let scroll = history.scrollTop;
  let pen: Pen | undefined;
  const restyle = (): void => {
    pen = undefined;
    p.loop();
  };

  return {
    createCanvas() {
      createFittedCanvas(p, holder);
      store.watch(() => p.loop());
      onFontArrival(restyle);
      history.addEventListener('scroll', () => {
        scroll = history.scrollTop;
        p.loop();
      });
      // The root element holds the colour scheme and the direction of the interface.
      new MutationObserver(restyle).observe(document.documentElement, { attributeFilter: ['class', 'dir'] });
    },
    nextFrame: () =>
      frameAt(
        store.screen,
        { drawing: findDrawing(), scroll, still: reducedMotion.matches },
        performance.now(),
      ),
    pen: () => (pen ??= new Pen(p, readTheme(holder))),
  };
}

/** The canvas stays sharp when the size, the zoom or the screen changes. */
function createFittedCanvas(p: p5, holder: HTMLElement): void {
  const size = (): [number, number] => [Math.max(1, holder.clientWidth), Math.max(1, holder.clientHeight)];
  p.createCanvas(...size());
  // The page says all that the canvas shows in text as well.
  holder.querySelector('canvas')?.setAttribute('aria-hidden', 'true');

  const fit = (): void => {
    const [width, height] = size();
    if (width === p.width && height === p.height && devicePixelRatio === p.pixelDensity()) return;
    p.pixelDensity(devicePixelRatio);
    p.resizeCanvas(width, height);
  };
  // p5 reads the pixel density only once, and rounds it up.
  const watchDensity = (): void => {
    fit();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchDensity, {
      once: true,
    });
  };
  new ResizeObserver(fit).observe(holder);
  watchDensity();
}

function readTheme(holder: HTMLElement): Theme {
  return {
    readColour: (name) => readColour(holder, name),
    font: getComputedStyle(holder).getPropertyValue('--lettering'),
    isMirrored: document.dir === 'rtl',
  };
}

/** A CSS variable is only text until it is used, so an element is coloured with it for a moment. */
function readColour(holder: HTMLElement, name: Colour): string {
  const probe = holder.appendChild(document.createElement('span'));
  probe.style.color = `var(${name.startsWith('--') ? name : `--${name}`})`;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}
