import { lineAt, solve } from '../advice/suggest.js';
import { OWN_AIMS } from '../advice/words/line.js';
import type { Faction } from '../board/factions.js';
import { counted } from '../board/phrases.js';
import { decode } from '../files/decode.js';
import { erasureBy } from '../files/erasures.js';
import { describeIssue, InputError, type ReadResult } from '../files/index.js';
import { isJson } from '../files/syntax.js';
import type { RefusalCode } from '../guards/guard.js';
import { take, type Resumed } from '../host/play-out.js';
import { machineNamedBy } from '../host/machines.js';
import { resume } from '../host/replay.js';
import { aFactionActs, factionToAct } from '../host/step.js';
import { whyNot } from '../host/why-not.js';
import type { CoupMachine, CoupSnapshot } from '../machines/index.js';
import { openingOn } from '../machines/plumbing/identity.js';
import type { CoupEvent } from '../state/events.js';
import { loadGame, type Loaded, type RuleFlags } from './disk.js';
import { loadMachine, type MachineFlag } from './machine.js';
import { tell, UsageError } from './terminal.js';

export interface PlayFlags extends RuleFlags, MachineFlag {
  /** The factions that `suggest` plays. True is the Non-players. */
  auto?: Faction[] | true;
}

/** A file played to its end, or to the event that is refused. */
export interface Played extends Resumed {
  loaded: Loaded;
  /** What each line that `suggest` played gains and costs. */
  suggested: string[];
}

/** The refusals of an event that is not meant for this step at all. */
const NOT_ITS_TURN: readonly RefusalCode[] = ['notAnEvent', 'unknownEvent', 'wrongStep', 'wrongFaction'];

/** `suggest` plays these factions wherever the file's next event is not a move of their own. */
function playWith(auto: Faction[] | true, loaded: Loaded, machine?: CoupMachine): Played {
  const { events } = loaded.game;
  const autosAt = ({ context }: CoupSnapshot): readonly Faction[] =>
    auto === true ? context.board.ruleSet.nonPlayers : auto;
  const suggested: string[] = [];
  const isYaml = !isJson(decode(loaded.bytes));
  const opening = events.slice(0, openingOn(machine ?? machineNamedBy(loaded.game)));
  let { snapshot } = resume({ ...loaded.game, events: opening }, { machine });
  if (auto === true && autosAt(snapshot).length === 0)
    throw new UsageError('The rule set names no nonPlayers, so say whom to play, as in --auto arvn,nva,vc.');

  for (let index = opening.length; ;) {
    const refusal = whyNot(snapshot, events[index]);
    const isAuto = aFactionActs(snapshot) && autosAt(snapshot).includes(factionToAct(snapshot));
    if (isAuto && refusal && NOT_ITS_TURN.includes(refusal.code)) {
      const line = lineAt(snapshot, solve(snapshot));
      suggested.push(line.text);
      snapshot = line.events.reduce(take, snapshot);
    } else if (index === events.length) return { loaded, suggested, snapshot };
    else if (refusal) return { loaded, suggested, snapshot, refused: { index, ...refusal } };
    else {
      // The reader checked the updates only up to the first move that `suggest` makes.
      const message = isYaml && erasureBy(events[index] as CoupEvent, snapshot.context.board);
      const path = `events.${index}`;
      if (message) throw new InputError([{ ...loaded.locate(path), path, message }]);
      snapshot = take(snapshot, events[index++] as CoupEvent);
    }
  }
}

export async function playFile(
  file: string,
  { auto, machine: module, ...flags }: PlayFlags,
): Promise<Played> {
  const machine = module === undefined ? undefined : ((await loadMachine(module)) as CoupMachine);
  const loaded = await loadGame(file, flags, machine);
  if (!auto) return { loaded, suggested: [], ...resume(loaded.game, { machine }) };
  const played = playWith(auto, loaded, machine);
  if (played.suggested.length)
    tell(`--auto played ${counted(played.suggested.length, 'steps')}. ${OWN_AIMS}`);
  return played;
}

/** Tells of the refused event, if there is one, and sets the exit status for it. */
export function tellRefusal({ refused }: Resumed, { locate }: ReadResult): void {
  if (!refused) return;
  const { index, code, rule, message } = refused;
  const path = `events.${index}`;
  tell(describeIssue({ ...locate(path), path, message: `refused by rule ${rule} (${code}). ${message}` }));
  process.exitCode = 1;
}
