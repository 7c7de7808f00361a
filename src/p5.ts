// Only the parts of p5 that the sketch uses: under half the weight of the whole.
// Its core throws without `accessibility` and `math`, though the sketch calls neither.
import accessibility from 'p5/accessibility';
import color from 'p5/color';
import p5 from 'p5/core';
import events from 'p5/events';
import math from 'p5/math';
import shape from 'p5/shape';
import type from 'p5/type';

for (const addTo of [shape, accessibility, color, events, math, type]) addTo(p5);

export default p5;
