// Reasoning from counts, one guess at a time, by steps that a player could check.

/** "This letter stands in this position." */
export interface Claim {
  readonly position: number;
  /** Equal for two letters exactly when the language counts them as the same. */
  readonly letter: string;
  readonly shown: string;
}

/** The claims of a guess that are still open, by position, and how many of them are true. */
interface Doubt {
  readonly claims: ReadonlyMap<number, Claim>;
  readonly correct: number;
}

export interface Proof {
  readonly proven: ReadonlyMap<number, Claim>;
  readonly ruledOut: ReadonlyMap<number, ReadonlySet<string>>;
  readonly doubts: readonly Doubt[];
}

interface Finding {
  readonly right: readonly Claim[];
  readonly wrong: readonly Claim[];
}

export const NO_PROOF: Proof = { proven: new Map(), ruledOut: new Map(), doubts: [] };

/** Older doubts are let go, so that a late guess costs no more than an early one. What is certain stays. */
const MOST_DOUBTS = 40;

/** Whether a claim is true or false; null while it is open. */
export function isSure({ proven, ruledOut }: Proof, { position, letter }: Claim): boolean | null {
  const known = proven.get(position);
  if (known) return known.letter === letter;
  return ruledOut.get(position)?.has(letter) ? false : null;
}

/** All that follows once `correct` of these claims are known to be true. */
export function withCount(before: Proof, claims: readonly Claim[], correct: number): Proof {
  let proof = before;
  const waiting = [doubtOf(claims, correct)];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const doubt = narrowed(proof, next);
    if (doubt.claims.size === 0) continue;
    const finding = [doubtOf([], 0), ...proof.doubts]
      .map((other) => compare(doubt, other))
      .find(({ right, wrong }) => right.length + wrong.length > 0);
    if (!finding) {
      proof = { ...proof, doubts: [...proof.doubts, doubt] };
      continue;
    }
    // Every doubt that the finding touches is looked at again.
    const learnt = withFinding(proof, finding);
    const touched = proof.doubts.filter((other) => narrowed(learnt, other) !== other);
    waiting.push(doubt, ...touched);
    proof = { ...learnt, doubts: proof.doubts.filter((other) => !touched.includes(other)) };
  }
  return { ...proof, doubts: proof.doubts.slice(-MOST_DOUBTS) };
}

function doubtOf(claims: readonly Claim[], correct: number): Doubt {
  return { claims: new Map(claims.map((claim) => [claim.position, claim])), correct };
}

/** A doubt without its settled claims; the same object if it has none. */
function narrowed(proof: Proof, doubt: Doubt): Doubt {
  const claims = [...doubt.claims.values()];
  const open = claims.filter((claim) => isSure(proof, claim) === null);
  if (open.length === claims.length) return doubt;
  return doubtOf(open, doubt.correct - claims.filter((claim) => isSure(proof, claim)).length);
}

/**
 * Only the claims in which two doubts differ can explain the gap between their counts.
 * Against an empty doubt, this finds that none or all of a guess's claims are true.
 */
function compare(first: Doubt, second: Doubt): Finding {
  const [onlyFirst, onlySecond] = [claimsOnlyIn(first, second), claimsOnlyIn(second, first)];
  const gap = first.correct - second.correct;
  if (gap === onlyFirst.length) return { right: onlyFirst, wrong: onlySecond };
  if (-gap === onlySecond.length) return { right: onlySecond, wrong: onlyFirst };
  const differing = [...onlyFirst, ...onlySecond];
  const places = new Set(differing.map(({ position }) => position)).size;
  // One letter was swapped for another and the count stayed: they can't both be right, so neither is.
  if (differing.length === 2 && places === 1) return { right: [], wrong: differing };
  // A place where they differ adds at most one to the two counts, and a shared claim adds two.
  const shared = [...first.claims.values()].filter((claim) => !onlyFirst.includes(claim));
  const needsAllShared = first.correct + second.correct - places > 2 * (shared.length - 1);
  return { right: needsAllShared ? shared : [], wrong: [] };
}

function claimsOnlyIn(doubt: Doubt, other: Doubt): Claim[] {
  return [...doubt.claims.values()].filter(
    ({ position, letter }) => other.claims.get(position)?.letter !== letter,
  );
}

function withFinding(proof: Proof, { right, wrong }: Finding): Proof {
  const [proven, ruledOut] = [new Map(proof.proven), new Map(proof.ruledOut)];
  for (const claim of right) proven.set(claim.position, claim);
  for (const { position, letter } of wrong) {
    ruledOut.set(position, new Set(ruledOut.get(position)).add(letter));
  }
  return { ...proof, proven, ruledOut };
}
