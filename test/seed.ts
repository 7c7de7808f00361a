import fc from 'fast-check';

export const IS_LONG = import.meta.env.MODE === 'long';

/** Cases of a second or more, which only `npm run test:long` runs. */
export const slow = (...cases) => (IS_LONG ? cases : []);

/** A property's runs: all of them in `npm run test:long`, and the first eighth in `npm test`. */
export const runs = (all) => ({ numRuns: IS_LONG ? all : Math.ceil(all / 8) });

// A fixed seed makes a failing property fail the same way on every machine.
fc.configureGlobal({ seed: 20261225, ...runs(200) });
