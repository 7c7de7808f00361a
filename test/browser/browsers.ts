import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function find(variable, names) {
  const paths = names.flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const found = process.env[variable] ?? paths.find((path) => existsSync(path));
  if (!found) throw new Error(`Install ${names[0]}, or set ${variable} to its path`);
  return found;
}

/** The headless shell opens a new profile several times faster. */
export const chromiumPath = () =>
  find('CHROMIUM', ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']);
export const firefoxPath = () => find('FIREFOX', ['firefox-esr', 'firefox']);
