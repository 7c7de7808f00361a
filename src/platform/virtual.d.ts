// Made at build time by src/build/messages.ts: `game` from src/messages, and any other name from src/<name>/messages.
declare module 'virtual:messages/*' {
  export const catalogue: import('../messages/format.ts').Catalogue;
}
