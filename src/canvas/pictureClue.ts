import { centre, type Box } from './layout/box.ts';
import type { Pen } from './pen.ts';

/** On the chalkboard a picture stands on a pale card, or a bat or a black cat would vanish. On paper the card is clear. */
export function drawPictureClue(pen: Pen, emoji: string, box: Box): void {
  if (emoji === '') return;
  const { x, y } = centre(box);
  const [across, down] = [box.height * 0.52, box.height * 0.42];
  const card = [
    [x - across, y - down],
    [x + across, y - down],
    [x + across, y + down],
    [x - across, y + down],
    [x - across, y - down],
  ] as const;
  pen.line(card, { colour: 'backing', fill: 'backing', weight: box.height * 0.14 });
  pen.write(emoji, box, { size: box.height * 0.76 });
}
