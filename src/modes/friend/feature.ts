// A secret that is sent by link, and the rally that follows.
import { loadPart } from '../../platform/loadPart.ts';
import { reserveClipboard } from '../../platform/sharing.ts';
import { control } from '../../play/mode.ts';
import { hasTypedSecret } from '../../play/state.ts';
import type { Feature } from '../../play/store.ts';

declare module '../../play/actions.ts' {
  interface Actions {
    copyLink: Plain;
    invitation: { fragment: string };
  }
}

export const friend: Feature = {
  load: loadPart(() => import('./page.ts')),
  modes: ['rally'],
  actions: ['copyLink', 'invitation'],
  isUrgent: true,
  onEarlyPress: reserveClipboard,
  controls: ({ state, screen }) =>
    screen.takesSecret && hasTypedSecret(state)
      ? [control('secret', { type: 'copyLink' }, 'button.copyLink')]
      : [],
  // Whatever is no other kind of link is read here, if only to say that it is damaged.
  readLink: (fragment) => (/^(today$|[cr]\d)/.test(fragment) ? null : { type: 'invitation', fragment }),
};
