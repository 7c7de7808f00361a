// p5 ships no types for its sub-paths.
declare module 'p5/core' {
  export { default } from 'p5';
}

declare module 'p5/*' {
  export default function addTo(core: unknown): void;
}
