// A link to show: as text to copy, and as a QR code.
import { generate } from 'lean-qr';
import { isLocalHost, makeFragment, SAFE_LINK_LENGTH, type Shared } from '../../links/link.ts';
import { button, element } from '../dom.ts';
import { downloadList } from '../lists/download.ts';
import { inBackground } from '../notices.ts';
import { openDialog, primary } from './dialog.ts';
import { labelled, remark } from './inputs.ts';

const ONLY_HERE =
  'This link works only on this computer, because the game is running on it. For others to play, put the game on a web host, or start it with “hushword --host” and use the network address that it prints.';
const TOO_LONG =
  'This link is over 2,000 characters: chat apps may cut it, and it is too long for a QR code. Send the file instead.';
const NO_LINK = 'This list is too large for a link. Send the file instead.';

/** Null if it would be too large to open. */
export function linkTo(shared: Shared): string | null {
  const fragment = makeFragment(shared);
  return fragment === null ? null : `${location.origin}${location.pathname}#${fragment}`;
}

export function warningsFor(link: string | null): string[] {
  if (link === null) return [NO_LINK];
  return [
    ...(link.length > SAFE_LINK_LENGTH ? [TOO_LONG] : []),
    ...(isLocalHost(location.hostname) ? [ONLY_HERE] : []),
  ];
}

/** False where the browser gives no access to the clipboard, as on a plain http address. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export function openShare(shared: Shared, about: string = ''): void {
  const link = linkTo(shared);
  const outcome = element('p', { ariaLive: 'polite' });
  const field = element('input', { value: link ?? '', readOnly: true, onfocus: () => field.select() });
  const details = element(
    'div',
    { className: 'stack' },
    element('p', {}, about),
    ...(link === null
      ? []
      : [labelled('Link', field), remark('It hides the words from a glance, but is not encrypted.')]),
    ...warningsFor(link).map((warning) => element('p', { className: 'problem' }, warning)),
    outcome,
  );
  const isScannable = link !== null && link.length <= SAFE_LINK_LENGTH;
  const download = button('Download the file', () =>
    inBackground(downloadList(shared.name ?? 'secret', shared.entries)),
  );

  openDialog({
    title: shared.name ?? 'Share the secret',
    className: isScannable ? 'share' : '',
    body: [element('div', { className: 'beside' }, ...(isScannable ? [qrCode(link)] : []), details)],
    buttons: [download, ...(link === null ? [] : [primary('Copy link', true)])],
    onSubmit() {
      const report = (isCopied: boolean): void => {
        outcome.textContent = isCopied
          ? 'Link copied.'
          : 'This browser won’t copy for you. The link is selected: copy it from there.';
        if (!isCopied) field.focus();
      };
      inBackground(copy(link ?? '').then(report));
      return false;
    },
  });
}

/** Black on white in both schemes, because some scanners read nothing else. */
function qrCode(link: string): HTMLElement {
  const canvas = element('canvas', { className: 'qr', role: 'img', ariaLabel: 'QR code of the link' });
  generate(link).toCanvas(canvas, { on: [0, 0, 0], off: [255, 255, 255] });
  return canvas;
}
