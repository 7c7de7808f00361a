// `npm run messages`: writes the messages' types, and lists what each translation lacks or has wrong.
// Name languages to check only those. With `--types`, it only writes the types.
import { CATALOGUES, faultsIn, missingFrom, readCatalogue, TRANSLATED, writeTypes } from './catalogues.ts';

function check(language: string, catalogue: string): string[] {
  const english = readCatalogue('en', catalogue);
  const texts = readCatalogue(language, catalogue);
  const faults = faultsIn(language, texts, english);
  // A missing message is no failure, since it is shown in English.
  if (faults.length > 0) process.exitCode = 1;
  const missing = missingFrom(texts, english).map((id) => `${id}: missing`);
  return [...missing, ...faults].map((line) => `${catalogue}  ${language}  ${line}`);
}

writeTypes();
const words = process.argv.slice(2);
if (!words.includes('--types')) {
  const languages = words.length > 0 ? words : TRANSLATED;
  const lines = CATALOGUES.flatMap((catalogue) => languages.flatMap((code) => check(code, catalogue)));
  console.log(lines.join('\n') || 'Nothing is missing or wrong.');
}
