// The fewest of p5's own modules that work: the core, and `events` for keyPressed.
// Resizing throws without `accessibility`, and tilting the device without `math`.
import accessibility from 'p5/accessibility';
import p5 from 'p5/core';
import events from 'p5/events';
import math from 'p5/math';

for (const addTo of [accessibility, events, math]) addTo(p5);

export default p5;
