import { button, byId, element, icon } from './dom.ts';

/** Tells the player about something outside the round. It stays until dismissed, and blocks nothing. */
export function notify(text: string, className: string = ''): void {
  const notices = byId('notices');
  if ([...notices.children].some((notice) => notice.textContent === text)) return;
  const dismiss = button(icon('close'), () => notice.remove(), { className: 'icon', ariaLabel: 'Dismiss' });
  const notice = element('div', { className }, element('p', {}, text), dismiss);
  notices.append(notice);
}

/** A notice that matters only until the stage changes, or the next one like it comes. */
export function tell(text: string): void {
  clearRemarks();
  notify(text, 'remark');
}

export function clearRemarks(): void {
  for (const remark of byId('notices').querySelectorAll('.remark')) remark.remove();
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
