// Made at build time by src/build/dictionary.ts.
declare module 'virtual:dictionary' {
  const dictionary: import('../solver/dictionary.ts').Dictionary;
  export default dictionary;
}
