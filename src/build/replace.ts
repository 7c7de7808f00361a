/** Like `String.replace`, but a pattern that finds nothing fails the build. */
export function mustReplace(
  text: string,
  pattern: RegExp,
  replacer: (found: string, ...groups: string[]) => string,
): string {
  if (text.search(pattern) < 0) throw new Error(`The build found nothing that matches ${pattern}`);
  return text.replace(pattern, replacer);
}
