// Finds the phrase guess whose count best divides the candidates. It need not be a word.
import { encodeSymbol, mixed, symbolAt, totalWeight } from './lexicon.ts';
import type { Candidate } from './spellingModel.ts';

/** About how many more guesses each factor of e in the candidates costs: two words take half a guess more than one. */
const GUESSES_PER_NAT = 0.72;

/** Caps on one move's work, in letters compared. */
const CLIMBING_WORK = 500_000;
const MAX_CLIMBS = 24;
const MAX_WORDS_TRIED = 40;

interface Probe {
  readonly text: string;
  /** The guesses that would be left to make, up to a constant. */
  readonly cost: number;
}

/** Guesses for these candidates, best first. */
export function rankProbes(candidates: readonly Candidate[], symbols: number): string[] {
  const total = totalWeight(candidates);
  const likeliest = [...candidates]
    .sort((first, second) => second.weight - first.weight)
    .slice(0, MAX_WORDS_TRIED);
  const probes: Probe[] = likeliest.map(({ text, weight }) => ({
    text,
    cost: splitCost(countsFor(text, candidates), candidates, total) - weight / total,
  }));

  const length = candidates[0]?.text.length ?? 0;
  const climbs =
    candidates.length < 3
      ? 0
      : Math.min(MAX_CLIMBS, Math.ceil(CLIMBING_WORK / (candidates.length * length * 9)));
  for (let attempt = 0; attempt < climbs; attempt++) {
    const start = candidates[mixed(attempt + 1) % candidates.length]?.text ?? '';
    probes.push(climb(start, candidates, symbols, total));
  }
  return probes.sort((first, second) => first.cost - second.cost).map(({ text }) => text);
}

export function countInPlace(first: string, second: string): number {
  let count = 0;
  for (let position = 0; position < first.length; position++) {
    if (first.charCodeAt(position) === second.charCodeAt(position)) count++;
  }
  return count;
}

function countsFor(guess: string, candidates: readonly Candidate[]): number[] {
  return candidates.map(({ text }) => countInPlace(text, guess));
}

const shareCost = (share: number): number => (share > 1e-12 ? GUESSES_PER_NAT * share * Math.log(share) : 0);

/** Lower when the counts divide the candidates more evenly. */
function splitCost(counts: readonly number[], candidates: readonly Candidate[], total: number): number {
  const shares = new Map<number, number>();
  counts.forEach((count, index) =>
    shares.set(count, (shares.get(count) ?? 0) + (candidates[index]?.weight ?? 0) / total),
  );
  return [...shares.values()].reduce((sum, share) => sum + shareCost(share), 0);
}

/** Changes one position at a time to its best letter, until no change helps. */
function climb(start: string, candidates: readonly Candidate[], symbols: number, total: number): Probe {
  const guess = Array.from(start, (_, position) => symbolAt(start, position));
  const counts = countsFor(start, candidates);
  const answers = guess.length + 1;
  let cost = splitCost(counts, candidates, total);

  for (let step = 0, unchanged = 0; unchanged < guess.length && step < guess.length * 4; step++) {
    const position = step % guess.length;
    // The share of candidates by their count elsewhere: in all, and for each letter that they have here.
    const elsewhere = new Float64Array(answers);
    const byLetter = new Map<number, Float64Array>();
    candidates.forEach(({ text, weight }, index) => {
      const symbol = symbolAt(text, position);
      const count = (counts[index] ?? 0) - Number(symbol === guess[position]);
      const shares = byLetter.get(symbol) ?? new Float64Array(answers);
      byLetter.set(symbol, shares);
      shares[count] = (shares[count] ?? 0) + weight / total;
      elsewhere[count] = (elsewhere[count] ?? 0) + weight / total;
      counts[index] = count;
    });
    // A letter that no candidate has here switches the position off.
    const absent = [...Array(symbols).keys()].findLast((symbol) => symbol > 0 && !byLetter.has(symbol));
    if (absent !== undefined) byLetter.set(absent, new Float64Array(answers));

    unchanged++;
    for (const [symbol, shares] of byLetter) {
      let tried = 0;
      for (let count = 0; count < answers; count++) {
        tried += shareCost(
          (elsewhere[count] ?? 0) - (shares[count] ?? 0) + (count > 0 ? (shares[count - 1] ?? 0) : 0),
        );
      }
      if (tried < cost - 1e-9) [cost, guess[position], unchanged] = [tried, symbol, 0];
    }
    candidates.forEach(({ text }, index) => {
      counts[index] = (counts[index] ?? 0) + Number(symbolAt(text, position) === guess[position]);
    });
  }
  return { text: guess.map(encodeSymbol).join(''), cost };
}
