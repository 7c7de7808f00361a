// The time and the date.

export interface Clock {
  /** Milliseconds since the page opened. A change to the device's clock doesn't move it. */
  readonly elapsed: () => number;
  /** The player's calendar date, as 2026-12-25. */
  readonly today: () => string;
  /** Minutes ahead of UTC. */
  readonly offset: () => number;
}

export const MINUTE = 60_000;

export const browserClock: Clock = {
  elapsed: () => performance.now(),
  today: () => new Date(Date.now() + browserClock.offset() * MINUTE).toISOString().slice(0, 10),
  offset: () => -new Date().getTimezoneOffset(),
};

/** Sorts by age. */
export function newId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
