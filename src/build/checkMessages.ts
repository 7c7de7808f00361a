// `npm run messages`: writes the messages' types, and lists what each translation lacks or has wrong.
// Name languages to check only those.
import { writeFileSync } from 'node:fs';
import { faultsIn, missingFrom, textsOf, TRANSLATED } from './catalogues.ts';
import { TYPES_FILE, typesOf } from './messageTypes.ts';

const english = textsOf('en');
writeFileSync(TYPES_FILE, typesOf(english));
const lines = (process.argv.length > 2 ? process.argv.slice(2) : TRANSLATED).flatMap((language) => {
  const texts = textsOf(language);
  const faults = faultsIn(language, texts, english);
  // A missing message only falls back to English.
  if (faults.length > 0) process.exitCode = 1;
  return [...missingFrom(texts, english).map((id) => `${id}: missing`), ...faults].map(
    (line) => `${language}  ${line}`,
  );
});
console.log(lines.join('\n') || 'Nothing is missing or wrong.');
