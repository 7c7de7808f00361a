import { Saves } from '../src/platform/saves.ts';

/** A device's storage in a Map. Set `room` (in characters) to fill it, or `isBlocked` to make every call throw. */
export function memoryDevice(entries = {}) {
  const tabs = new Set();
  const device = {
    items: new Map(Object.entries(entries)),
    room: Infinity,
    isBlocked: false,
    time: Date.UTC(2026, 11, 25),
    used: () => [...device.items].reduce((sum, [key, text]) => sum + key.length + text.length, 0),
    /** One tab's hold on it. The other tabs hear of its changes at once. */
    storage() {
      const listeners = [];
      const items = () => {
        if (device.isBlocked) throw new Error('Storage is blocked');
        return device.items;
      };
      const tell = (key) => [...tabs].forEach((tab) => tab !== listeners && tab.forEach((hear) => hear(key)));
      tabs.add(listeners);
      return {
        get: (key) => items().get(key) ?? null,
        set(key, text) {
          const growth = text.length - (items().get(key)?.length ?? -key.length);
          if (growth > 0 && device.room < Infinity && device.used() + growth > device.room) {
            throw new Error('Storage is full');
          }
          items().set(key, text);
          tell(key);
        },
        remove(key) {
          if (items().delete(key)) tell(key);
        },
        keys: () => [...items().keys()],
        onChange: (listener) => listeners.push(listener),
        close: () => tabs.delete(listeners),
      };
    },
  };
  return device;
}

/** The saves of a new tab on that device. */
export function savesOn(device = memoryDevice(), tab = memoryDevice(), hold = device.storage()) {
  const now = () => ++device.time;
  return new Saves({ device: hold, tab: tab.storage(), now, newId: () => now().toString(36) });
}
