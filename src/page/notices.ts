import { button, byId, element, icon } from './dom.ts';

/** Tells the player about something outside the round. It stays until dismissed, and blocks nothing. */
export function notify(text: string): void {
  const notices = byId('notices');
  if ([...notices.children].some((notice) => notice.textContent === text)) return;
  const dismiss = button(icon('close'), () => notice.remove(), { className: 'icon', ariaLabel: 'Dismiss' });
  const notice = element('div', {}, element('p', {}, text), dismiss);
  notices.append(notice);
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Lets work finish in the background, and tells the player if it fails. */
export function inBackground(work: Promise<unknown>): void {
  work.catch((error: unknown) => {
    notify(`That did not work. Check the connection and reload: your round is kept. (${causeOf(error)})`);
  });
}
