import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { playbook, replay, resume, roundMachine, viewOf } from 'fitl-coup';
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
      look: async (seat) => (await fetch(url + seat)).json(),
      ask: async (seat, asked) =>
        (await fetch(url + seat, { method: 'POST', body: JSON.stringify(asked) })).json(),
      kill: async () => (child.kill('SIGKILL'), await once(child, 'exit'), start()),
      saved: () => JSON.parse(readFileSync(file, 'utf8')),
    };
  },
  stateless(away) {
    let store = JSON.stringify(playbook.position);
    function ask(seat, asked) {
      const { game, error } = handle(JSON.parse(store), seat, asked, away);
      store = JSON.stringify(game);
      return error ? { error } : game;
    }
    return {
      look: (seat) => ask(seat),
      ask,
      kill: () => 0,
      saved: () => JSON.parse(store),
    };
  },
};

function seen(game) {
  const { acts, scores } = viewOf(resume(game, { machine: roundMachine }).snapshot);
  return { at: game.events.length, acts, scores };
}

describe.each(Object.keys(SERVERS))('the %s example', (kind) => {
  test('plays the Playbook round across a kill', async () => {
    const { look, ask, kill, saved } = await SERVERS[kind]();
    for (const [index, event] of playbook.events.entries()) {
      if (index === 12) await kill();
      const { at, acts } = seen(await look('us'));
      expect((await ask(acts, { at, move: event })).events).toHaveLength(index + 1);
    }
    expect([saved(), await look('vc')]).toEqual([playbook, playbook]);
  });

  test("takes a seat's move on its turn only, and once", async () => {
    const { ask } = await SERVERS[kind]();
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
    expect(seen(await look('us'))).toMatchObject({ at: 0, acts: 'us' });
  });

  test('plays the seats that are away, and an undo takes their moves back too', async () => {
    const { look, ask, kill, saved } = await SERVERS[kind](['us', 'arvn', 'nva']);
    const { at, acts, scores } = seen(await look('vc'));
    // In the Playbook, Saigon gives 6, Da Nang 2 and Kontum 2. Hue only reaches Neutral.
    expect([acts, scores.us]).toEqual(['vc', 42 + 10]);
    const end = seen(await ask('vc', { at, move: pass('vc') }));
    expect([end.acts, replay(saved(), { machine: roundMachine }).step]).toEqual([null, 'awaitingCard']);
    await kill();
    expect(seen(await ask('vc', { at: end.at, undo: true }))).toMatchObject({ at, acts: 'vc' });
    expect(await ask('vc', { at, undo: true })).toHaveProperty('error');
  });
});

test('no file of it holds a word of the game', () => {
  for (const name of readdirSync(FOLDER)) {
    const text = readFileSync(join(FOLDER, name), 'utf8').replace(/fitl-coup|CoupTable/g, '');
    expect(text).not.toMatch(/\b(us|arvn|nva|vc|troops?|police|pass)\b|coup|pacif|agitat|targetSpace/i);
  }
});
