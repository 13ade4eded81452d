import { allWays, fewestPaths, testPaths } from 'fitl-coup/testing';
import { openPage } from './browser.js';
import { offer, readRanking, readTable } from './screen.js';

const paths = fewestPaths(['base', 'second-edition'].flatMap((rules) => allWays({ rules })));
const { page, close } = await openPage();

const adapter = {
  start: (position) => page.evaluate((table) => globalThis.openTable(table), position),
  accepts: (_, move) => offer(page, move),
  async send(_, move) {
    await offer(page, move);
    await page.click('[data-offered]');
    await page.clock.fastForward(1000); // The buttons rest for a moment, against a double tap.
  },
  position: () => readTable(page),
  ranking: () => readRanking(page),
};

// The map and the tracks do not show the cards.
const ignore = ['cards', 'leaders', 'leaderFlipped', 'momentum', 'capabilities', 'ineligible'];

try {
  const { transitions } = await testPaths(paths, adapter, { ignore, shrink: 200 });
  console.log(`${paths.length} games pass. They leave out ${transitions.missed.join(', ')}.`);
} catch (error) {
  console.log(error.message);
  process.exitCode = 1;
}
await close();
