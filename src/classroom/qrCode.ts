// A link as a QR code. It is SVG, so that it prints sharp.
import { generate } from 'lean-qr';
import { toSvgPath } from 'lean-qr/extras/svg';
import { html } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { text } from '../platform/say.ts';

/** The blank border that scanners need, in squares. */
const MARGIN = 4;

/** Black on white in both schemes, because some scanners read nothing else. */
export function qrCode(url: string): unknown {
  const label = text('dialog.share.qr');
  return guard([url, label], () => {
    const code = generate(url);
    const side = code.size + 2 * MARGIN;
    return html`<svg class="qr" role="img" aria-label=${label} viewBox="0 0 ${side} ${side}">
      <g stroke="none" shape-rendering="crispEdges">
        <rect width=${side} height=${side} fill="#fff" />
        <path transform="translate(${MARGIN} ${MARGIN})" d=${toSvgPath(code)} fill="#000" />
      </g>
    </svg>`;
  });
}
