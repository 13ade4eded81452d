import { factionName, type Faction } from '../board/factions.js';
import { describeIssue } from '../board/input-error.js';
import { check } from '../board/schema-parts.js';
import { EVENT_SCHEMAS, isWellFormed, type CoupEvent, type EventOf } from '../state/events.js';
import type { Step } from '../trace/steps.js';
import type { Condition } from './guard.js';

/** First in every list of conditions, so that the others can trust the payload. */
export const wellFormed: Condition<CoupEvent> = {
  about: 'The event has the right fields, with values that the game knows.',
  code: 'malformedEvent',
  holds: (_, event) => isWellFormed(event),
  why: (_, event) =>
    `This ${event.type} is malformed. ${check(EVENT_SCHEMAS[event.type], event).issues.map(describeIssue).join('; ')}.`,
};

function passedBy(faction: Faction): Condition<EventOf<'coupPass'>> {
  return {
    about: `The pass is ${factionName(faction)}'s.`,
    code: 'wrongFaction',
    holds: (_, event) => event.faction === faction,
    why: (_, event) => `${factionName(event.faction)} cannot pass: it is ${factionName(faction)}'s turn.`,
  };
}

export const byUS = passedBy('us');
export const byARVN = passedBy('arvn');
export const byNVA = passedBy('nva');
export const byVC = passedBy('vc');

/** A pass that names its step is refused at any other, so one that is sent twice skips nothing. */
function meantFor(here: Step): Condition<EventOf<'coupPass'>> {
  return {
    about: `The step that the pass names is ${here}.`,
    code: 'wrongStep',
    applies: (_, { step }) => step !== undefined,
    holds: (_, { step }) => step === here,
    why: (_, { step }) => `This pass is for ${step}, and the step is ${here}.`,
  };
}

export const forPacifyUS = meantFor('pacifyUS');
export const forPacifyARVN = meantFor('pacifyARVN');
export const forAgitateVC = meantFor('agitateVC');
export const forRedeployARVNTroops = meantFor('redeployARVNTroops');
export const forRedeployARVNPolice = meantFor('redeployARVNPolice');
export const forRedeployNVA = meantFor('redeployNVA');
export const forCommitment = meantFor('commitment');
export const forWithdrawal = meantFor('withdrawal');
