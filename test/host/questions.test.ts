import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createActor } from 'xstate';
import {
  applyChanges,
  censusOf,
  changesBetween,
  choicesOf,
  coupMachine,
  describeChanges,
  describeEvent,
  gameOf,
  legalEvents,
  parsePosition,
  playbook,
  positionOf,
  previewOf,
  replay,
  stepOf,
  STEPS,
  traceOf,
  viewOf,
} from 'fitl-coup';
import { describeLine } from 'fitl-coup/advice';
import { positions, runs } from '../helpers/arbitraries.js';
import { dice, playOut } from '../helpers/dice.js';
import {
  at,
  base,
  commit,
  desert,
  edit,
  END_CARD,
  garrison,
  pass,
  passAt,
  police,
  PRESET_NAMES,
  sabotage,
  table,
  TO,
  troops,
  unshaded,
  us,
  vc,
  withdraw,
} from '../helpers/games.js';

/** Every move under these picks. No place may be a dead end. */
function movesUnder(snapshot, picked = {}) {
  const { pick, places, moves } = choicesOf(snapshot, picked);
  const deeper = places.map((place) => movesUnder(snapshot, { ...picked, [pick]: place }));
  assert.ok(deeper.every(({ length }) => length > 0));
  return [...moves, ...deeper.flat()];
}

const sorted = (events) => events.map((event) => JSON.stringify(event)).sort();

const BORROWING = {
  64: /^Run Pacification by (US|ARVN), for Honolulu Conference \(64\)\.$/,
  73: /^Run a Commitment Phase, for unshaded Great Society \(73\)\.$/,
  84: /^Run desertion.*, for shaded To Quoc \(84\)\.$/i,
  96: /^Run Pacification by US and ARVN, for unshaded APC \(96\)\.$/,
};

function assertPreviewed(before, event, after) {
  const { text, cost, changes, scores } = previewOf(before, event);
  const added = traceOf(after).slice(traceOf(before).length);
  assert.deepEqual(changes, added.flatMap((entry) => entry.changes).slice(0, changes.length));
  // The event does not say what is borrowed, so its preview names the phase and the card.
  if (event.type === 'borrowPhase') assert.match(text, BORROWING[positionOf(before).cards.played]);
  else assert.ok(text.startsWith(describeEvent(event)), text);
  const [from, to] = [positionOf(before), applyChanges(positionOf(before), changes)];
  // Within a step, nothing follows a move but the move itself.
  if (stepOf(before) === stepOf(after) && !before.hasTag('host') && event.type !== 'coupPass')
    assert.deepEqual(to, positionOf(after));
  assert.equal(cost, from.arvnResources + from.vcResources - to.arvnResources - to.vcResources);
  for (const [faction, score] of Object.entries(censusOf(to).scores))
    assert.equal(scores[faction], score - censusOf(from).scores[faction]);
  if (!before.hasTag('host')) assert.ok(added.some((entry) => entry.text.startsWith(describeEvent(event))));
}

test.each(PRESET_NAMES)(
  'under %s, every answer is that of the machine, at every step',
  { tags: 'long' },
  (rules) => {
    const steps = new Set();
    const property = fc.property(positions, dice, (given, stream) => {
      const position = parsePosition({ ...given, rules });
      const events = [];
      let before;
      playOut(position, stream, (actor, event) => {
        const snapshot = actor.getSnapshot();
        if (event) assertPreviewed(before, event, snapshot);
        if (event) events.push(event);
        before = snapshot;
        const legal = legalEvents(snapshot);
        assert.deepEqual(sorted(movesUnder(snapshot)), sorted(legal));
        assert.equal(new Set(legal.map(describeEvent)).size, legal.length);
        assert.doesNotMatch(
          legal.map(describeEvent).join(),
          /[a-z][A-Z][a-z]+[A-Z]|coup[A-Z]|undefined|malformed/,
        );
        const changes = traceOf(snapshot).flatMap((entry) => entry.changes);
        assert.deepEqual(applyChanges(position, changes), positionOf(snapshot));
        assert.deepEqual(gameOf(snapshot), { format: 3, position, events });
        // A game as input starts at this very state. Each step is tried once, and some more often.
        if (steps.has(JSON.stringify(snapshot.value)) && events.length % 7) return;
        steps.add(JSON.stringify(snapshot.value));
        const restarted = createActor(coupMachine, { input: gameOf(snapshot) });
        assert.deepEqual(restarted.getPersistedSnapshot(), actor.getPersistedSnapshot());
      });
    });
    fc.assert(property, runs(25));
    const unseen = STEPS.filter((step) => ![...steps].some((value) => value.includes(`"${step}"`)));
    expect(unseen).toEqual(rules === 'second-edition' ? [] : ['rotation', 'withdrawal']);
  },
);

test.each([
  [police('hue', 'saigon', 2), 'Move 2 Police from Hue to Saigon'],
  [troops('hue', 'saigon'), 'Move 1 ARVN Troop from Hue to Saigon'],
  [base('hue', 'available'), 'Move 1 US Base from Hue to Available'],
  [commit('casualties', 'saigon', 2), 'Rotation: move 2 US Troops from Casualties to Saigon'],
  [withdraw('hue'), 'Withdrawal: VC shifts Hue toward Opposition'],
  [desert('hue', 1, 1), 'Desertion: move 1 ARVN Troop and 1 Police from Hue to Available'],
  [sabotage('loc-hue-da-nang'), 'Place Sabotage on LoC Hue - Da Nang'],
  [us('hue', 'removeTerror'), 'US pacifies Hue: remove 1 Terror'],
  [{ ...pass('arvn'), step: 'redeployARVNPolice' }, 'ARVN passes'],
  [END_CARD, 'End the card'],
  [edit({ aid: 20 }), 'Set Aid to 20'],
  [edit({ cards: { played: 127 } }), 'Set Played card to Nguyen Cao Ky (127)'],
  [edit({ spaces: { hue: { terror: 1, pieces: null } }, rules: 'base' }), 'Edit Hue, Rule set'],
  [us('paris'), 'A malformed move: "coupPacifyUS"'],
  [null, 'A malformed move: null'],
])('%j reads "%s"', (event, words) => {
  expect([describeEvent(event), describeLine([event])]).toEqual([words, [`${words}.`]]);
});

describe('previewOf', () => {
  test('under Cadres, agitating costs Guerrillas and hands ARVN Control', () => {
    const spaces = { hue: { pieces: { vcActiveGuerrillas: 2, arvnPolice: 1 } } };
    const snapshot = at(table({ capabilities: unshaded(116), spaces }), TO.agitateVC);
    expect(previewOf(snapshot, vc('hue'))).toMatchObject({
      cost: 1,
      scores: { us: 0, arvn: 2, nva: 0, vc: 2 },
      text:
        'VC agitates in Hue: shift toward Opposition under Cadres (116). ' +
        'Hue: VC Active Guerrillas 2 → 0, Neutral → Passive Opposition; VC Resources 10 → 9. ' +
        'Hue goes from no Control to COIN Control. Scores: ARVN +2, VC +2.',
    });
  });

  test('counts Control afresh while it is frozen', () => {
    const snapshot = at(table({ spaces: { hue: { pieces: { arvnPolice: 1 } } } }), TO.redeployARVNPolice);
    expect(previewOf(snapshot, police('hue', 'saigon'))).toMatchObject({ cost: 0, scores: { arvn: -2 } });
  });

  test('leaves out the Reset that follows the last pass, and is undefined for a refused move', () => {
    const snapshot = at(table({ trail: 4 }), TO.commitment);
    expect(previewOf(snapshot, pass('us'))).toMatchObject({ text: 'US passes.', changes: [] });
    expect([previewOf(snapshot, pass('vc')), previewOf(snapshot, null)]).toEqual([undefined, undefined]);
  });
});

describe('choicesOf', () => {
  const snapshot = at(table({ spaces: { hue: garrison() } }), TO.commitment);

  test('asks for the origin, then the destination, and then gives the moves', () => {
    expect(choicesOf(snapshot)).toEqual({
      pick: 'from',
      places: ['hue', 'available'],
      moves: [passAt('commitment', 'us')],
    });
    expect(choicesOf(snapshot, { from: 'hue' })).toMatchObject({ pick: 'to', moves: [] });
    expect(choicesOf(snapshot, { from: 'hue', to: 'saigon' })).toEqual({
      places: [],
      moves: [commit('hue', 'saigon')],
    });
  });

  test('takes the destination first too', () => {
    expect(choicesOf(snapshot, { to: 'hue' })).toEqual({ pick: 'from', places: ['available'], moves: [] });
  });

  test.each([{ targetSpace: 'hue' }, { from: 'paris' }, { from: 'hue', to: '' }, { colour: 'red' }])(
    '%j leads nowhere',
    (picked) => {
      expect(choicesOf(snapshot, picked)).toMatchObject({ places: [], moves: [] });
    },
  );
});

test('applyChanges shares nothing with what it is given', () => {
  const { trace, position } = viewOf(at(playbook.position, playbook.events));
  const changes = structuredClone(trace.flatMap((entry) => entry.changes));
  const after = applyChanges(playbook.position, changes);
  changes.find(({ field }) => field === 'leaders').after.pop();
  expect([after, playbook.position.leaders]).toEqual([position, []]);
});

test('changesBetween gives what makes one table of another, which describeChanges words', () => {
  const after = replay({ ...playbook, events: playbook.events.slice(0, 1) }).position;
  const before = replay({ ...playbook, events: [] }).position;
  const changes = changesBetween(before, after);
  expect(describeChanges(changes)).toBe('ARVN Resources 47 → 44; Hue: Terror 1 → 0');
  expect([applyChanges(before, changes), changesBetween(after, after)]).toEqual([after, []]);
});
