// The type of each message's arguments, worked out from the English. `npm run messages` writes it to a file.
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { argumentsIn, type Texts } from './catalogues.ts';

export const TYPES_FILE = new URL('../messages/arguments.ts', import.meta.url);

export function typesOf(english: Texts): string {
  const lines = [...english].flatMap(([id, text]) => {
    const types = new Map<string, string>();
    for (const { value: name, type } of argumentsIn(parse(text))) {
      if (type === TYPE.plural || type === TYPE.number) types.set(name, 'number');
      else if (type === TYPE.select) types.set(name, 'string');
      else if (!types.has(name)) types.set(name, 'Value');
    }
    const fields = [...types].map(([name, type]) => `${name}: ${type}`);
    return fields.length > 0 ? [`  '${id}': { ${fields.join('; ')} };`] : [];
  });
  return `// Written by \`npm run messages\`, from en.json.\nexport interface Arguments<Value> {\n${lines.join('\n')}\n}\n`;
}
