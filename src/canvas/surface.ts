import type p5 from 'p5';

/** Gives the sketch a canvas that fills its holder, and stays sharp when the size, zoom or screen changes. */
export function createSurface(p: p5, holder: HTMLElement): void {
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
