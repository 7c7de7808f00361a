// What was deleted, so that it can be put back for as long as the page is open.

/** By a key of the feature's choosing. Take an item out only once it is back, so that a failed undo can be tried again. */
export type Deleted<Item> = ReadonlyMap<string, Item>;

export function withDeleted<Item>(deleted: Deleted<Item>, key: string, item: Item): Deleted<Item> {
  return new Map(deleted).set(key, item);
}

export function withoutRestored<Item>(deleted: Deleted<Item>, key: string): Deleted<Item> {
  return new Map([...deleted].filter(([other]) => other !== key));
}
