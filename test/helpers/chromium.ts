import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findChromium() {
  // The first draws no window around each page, and so is much quicker.
  const candidates = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'].flatMap(
    (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!found) throw new Error('The browser tests need chromium on PATH, or its path in CHROMIUM.');
  return found;
}
