// Made at build time by src/build/messages.ts.
declare module 'virtual:messages/fetch' {
  export default function fetchTranslation(language: string): Promise<typeof import('virtual:messages/*')>;
}

declare module 'virtual:messages/*' {
  const patterns: Readonly<Record<string, import('../messages/format.ts').Pattern>>;
  export default patterns;
}
