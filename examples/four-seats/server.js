// GET  /SEAT   { at, game }
// POST /SEAT   { at, move } or { at, undo: true }
import { randomUUID } from 'node:crypto';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { FACTIONS, gameOf, roundMachine } from 'fitl-coup';
import { createActor } from 'xstate';
import { movesIfAway, objection, undone } from './seat.js';

function refuse(reason) {
  console.error(`${reason}\nUsage: node server.js GAME.json [PORT [AWAY_SEAT…]]`);
  process.exit(2);
}

const [file, port = '8064', ...away] = process.argv.slice(2);
if (!file) refuse('Name a game file.');
if (!/^\d+$/.test(port) || port > 65535) refuse(`${port} is not a port.`);
for (const seat of away)
  if (!FACTIONS.includes(seat.toLowerCase())) refuse(`${seat} is not a seat: ${FACTIONS.join(', ')}.`);

const start = (input) => createActor(roundMachine, { input }).start();
let round;
try {
  round = start(JSON.parse(readFileSync(file, 'utf8')));
  // This throws if the machine refused the game.
  gameOf(round.getSnapshot());
} catch ({ message }) {
  refuse(`${file} cannot be opened. ${message}`);
}
// A count would start again with the server, and so repeat.
let at = randomUUID();
playAwaySeats();

const look = () => [200, { at, game: gameOf(round.getSnapshot()) }];

function playAwaySeats() {
  const moves = movesIfAway(round.getSnapshot(), away);
  for (const move of moves) round.send(move);
  if (moves.length) playAwaySeats();
}

function act(seat, asked) {
  const error = objection({ snapshot: round.getSnapshot(), at }, seat, asked, away);
  if (error) return [409, { error }];
  if (asked.undo) round = start(gameOf(undone(round.getSnapshot(), away)));
  else round.send(asked.move);
  playAwaySeats();
  at = randomUUID();
  // The rename leaves the old game or the new, wherever a kill falls.
  writeFileSync(`${file}.new`, JSON.stringify(gameOf(round.getSnapshot())), { flush: true });
  renameSync(`${file}.new`, file);
  return look();
}

async function answer(request) {
  if (request.method === 'POST') return act(request.url.slice(1), await json(request));
  return look();
}

const server = createServer(async (request, response) => {
  const [status, body] = await answer(request).catch(({ message }) => [400, { error: message }]);
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
});
server.on('error', ({ message }) => refuse(message));
server.listen(port, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}/`));
