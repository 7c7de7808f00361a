import fc from 'fast-check';

/** A property's runs: all of them in `npm run test:long`, and the first fifth in `npm test`. */
export const runs = (all) => ({ numRuns: import.meta.env.MODE === 'long' ? all : Math.ceil(all / 5) });

// A fixed seed makes a failing property fail the same way on every machine.
fc.configureGlobal({ seed: 20261225, ...runs(200) });
