import { describeEvent, positionOf } from 'fitl-coup';
import { allWays, nameOf, testPaths } from 'fitl-coup/testing';
import { expect, test } from 'vitest';
import { openScreen } from './screen.js';

const driver = {
  start: (position) => openScreen(position),
  send: (screen, move) => screen.press(describeEvent(move)),
  check: (screen, expected) => expect(positionOf(expected)).toMatchObject(screen.tracks()),
};

for (const way of allWays()) test(nameOf(way), () => testPaths([way], driver));
