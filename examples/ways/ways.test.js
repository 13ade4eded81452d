import { describeEvent, positionOf } from 'fitl-coup';
import { allWays, nameOf, testPaths } from 'fitl-coup/testing';
import { expect, test } from 'vitest';
import { openScreen } from './screen.js';

const driver = {
  start: (position) => openScreen(position),
  send: (screen, move) => screen.press(describeEvent(move)),
  check: (screen, expected) =>
    screen.markers().forEach(([track, shown]) => expect(shown, track).toBe(positionOf(expected)[track])),
};

for (const way of allWays()) test(nameOf(way), () => testPaths([way], driver));
