/** Gives a number from 0 up to, but not including, 1. The pure folders are always handed one. */
export type Random = () => number;

/** A copy in random order, every order being equally likely. */
export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return items
    .map((item) => ({ item, place: random() }))
    .sort((first, second) => first.place - second.place)
    .map(({ item }) => item);
}
