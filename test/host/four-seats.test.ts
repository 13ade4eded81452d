import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { describeEvent, playbook, replay, roundMachine } from 'fitl-coup';
import { handle } from '../../examples/four-seats/stateless.js';
import { ROOT, scratch } from '../helpers/command.js';
import { pass, us } from '../helpers/games.js';

const FOLDER = join(ROOT, 'examples/four-seats');
const { write } = scratch();

/** Each gives a way to look and to ask as a seat, to lose all memory, and to read the save. */
const SERVERS = {
  async server(away = []) {
    const file = write('game.json', playbook.position);
    let child, url;
    async function start() {
      child = spawn(process.execPath, [join(FOLDER, 'server.js'), file, '0', ...away]);
      url = String((await once(child.stdout, 'data'))[0]).trim();
    }
    onTestFinished(() => child.kill());
    await start();
    return {
      look: async (seat, picked) => (await fetch(`${url}${seat}?${new URLSearchParams(picked)}`)).json(),
      ask: async (seat, asked) =>
        (await fetch(url + seat, { method: 'POST', body: JSON.stringify(asked) })).json(),
      kill: async () => (child.kill('SIGKILL'), await once(child, 'exit'), start()),
      saved: () => JSON.parse(readFileSync(file, 'utf8')),
    };
  },
  stateless(away) {
    let store = JSON.stringify(playbook.position);
    function ask(seat, asked) {
      const { game, screen, error } = handle(JSON.parse(store), seat, asked, away);
      store = JSON.stringify(game);
      return screen ?? { error };
    }
    return {
      look: (seat, picked) => ask(seat, { picked }),
      ask,
      kill: () => 0,
      saved: () => JSON.parse(store),
    };
  },
};

describe.each(Object.keys(SERVERS))('the %s example', (kind) => {
  test('plays the Playbook round one pick at a time, across a kill', async () => {
    const { look, ask, kill, saved } = await SERVERS[kind]();
    for (const [index, event] of playbook.events.entries()) {
      if (index === 12) await kill();
      const { acts } = await look('us');
      const picked = {};
      let screen = await look(acts);
      while (event[screen.pick]) {
        picked[screen.pick] = screen.places.find(({ id }) => id === event[screen.pick]).id;
        screen = await look(acts, picked);
      }
      const move = screen.moves.find(({ label }) => label === describeEvent(event)).event;
      expect(await ask(acts, { at: screen.at, move })).toMatchObject({ at: index + 1 });
    }
    expect(saved()).toEqual(playbook);
    expect((await look('vc')).story).toEqual(
      replay(playbook, { machine: roundMachine }).trace.map(({ text }) => text),
    );
  });

  test("takes a seat's move on its turn only, and once", async () => {
    const { look, ask } = await SERVERS[kind]();
    expect(await look('vc')).toMatchObject({ acts: 'us', places: [], moves: [] });
    expect(await ask('vc', { at: 0, move: us('saigon') })).toEqual({ error: 'It is not your turn.' });
    expect((await ask('us', { at: 0, move: us('hue') })).error).toContain('Terror');
    expect((await ask('us', { at: 0, move: { type: 'xstate.stop' } })).error).toContain('not an event');
    await ask('us', { at: 0, move: us('saigon') });
    expect((await ask('us', { at: 0, move: us('saigon') })).error).toContain('moved on');
  });

  test('lets a seat undo its own last move, for good', async () => {
    const { look, ask, kill } = await SERVERS[kind]();
    expect(await ask('us', { at: 0, undo: true })).toHaveProperty('error');
    await ask('us', { at: 0, move: pass('us') });
    expect(await ask('arvn', { at: 1, undo: true })).toEqual({ error: 'The last move is not yours.' });
    await ask('us', { at: 1, undo: true });
    await kill();
    expect(await look('us')).toMatchObject({ at: 0, acts: 'us' });
  });

  test('plays the seats that are away, and an undo takes their moves back too', async () => {
    const { look, ask, kill, saved } = await SERVERS[kind](['us', 'arvn', 'nva']);
    const { at, acts, scores } = await look('vc');
    // In the Playbook, Saigon gives 6, Da Nang 2 and Kontum 2. Hue only reaches Neutral.
    expect([acts, scores.us]).toEqual(['vc', 42 + 10]);
    const end = await ask('vc', { at, move: pass('vc') });
    expect([end.acts, replay(saved(), { machine: roundMachine }).step]).toEqual([null, 'awaitingCard']);
    await kill();
    expect(await ask('vc', { at: end.at, undo: true })).toMatchObject({ at, acts: 'vc' });
    expect(await ask('vc', { at, undo: true })).toHaveProperty('error');
  });
});

test('neither holds a word of the game', () => {
  for (const name of readdirSync(FOLDER)) {
    const text = readFileSync(join(FOLDER, name), 'utf8').replaceAll('fitl-coup', '');
    expect(text).not.toMatch(/\b(us|arvn|nva|vc|troops?|police|pass)\b|coup|pacif|agitat|targetSpace/i);
  }
});
