// Made at build time by src/build/messages.ts.
declare module 'virtual:messages' {
  export type Patterns = Readonly<Record<string, import('../messages/format.ts').Pattern>>;
  export const english: Patterns;
  export function fetchTranslation(language: string): Promise<{ default: Patterns }>;
}
