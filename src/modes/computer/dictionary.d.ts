// Made at build time by src/build/dictionary.ts.
declare module 'virtual:dictionary' {
  const dictionary: import('./solver/thinker.ts').Dictionary;
  export default dictionary;
}
