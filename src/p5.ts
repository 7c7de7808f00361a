// The parts of p5 that a flat sketch needs. To call more of it, such as `millis` from 'p5/utilities', add its part here.
import accessibility from 'p5/accessibility';
import color from 'p5/color';
import p5 from 'p5/core';
import events from 'p5/events';
import image from 'p5/image';
import math from 'p5/math';
import shape from 'p5/shape';
import type from 'p5/type';

for (const addTo of [shape, accessibility, color, events, image, math, type]) addTo(p5);

export default p5;
