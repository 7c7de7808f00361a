import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function find(variable, names, folders = process.env.PATH.split(delimiter)) {
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? paths.find((path) => existsSync(path));
  if (!found) throw new Error(`Install ${names[0]}, or set ${variable} to its path`);
  return found;
}

/** The headless shell opens a new profile several times faster. */
export const chromiumPath = () =>
  find('CHROMIUM', ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']);
export const firefoxPath = () => find('FIREFOX', ['firefox-esr', 'firefox']);
export const xvfbPath = () => find('XVFB', ['Xvfb']);
export const webKitDriverPath = () => find('WEBKIT_DRIVER', ['WebKitWebDriver']);
/** Debian keeps it off the PATH, in a folder named after the processor. */
export const miniBrowserPath = () =>
  find(
    'MINIBROWSER',
    ['webkit2gtk-4.1/MiniBrowser', 'webkit2gtk-4.0/MiniBrowser', 'webkitgtk-6.0/MiniBrowser'],
    ['/usr/libexec', ...readdirSync('/usr/lib').map((folder) => join('/usr/lib', folder))],
  );
