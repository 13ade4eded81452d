import * as v from 'valibot';
import { factionName, type Faction } from '../board/factions.js';
import { describeIssue } from '../board/input-error.js';
import { check } from '../board/schema-parts.js';
import { EVENT_SCHEMAS, type CoupEvent, type EventOf } from '../state/events.js';
import type { Condition } from './guard.js';

/** First in every list of conditions, so that the others can trust the payload. */
export const wellFormed: Condition<CoupEvent> = {
  about: 'The event has the right fields, with values that the game knows.',
  code: 'malformedEvent',
  holds: (_, event) => {
    try {
      return v.is(EVENT_SCHEMAS[event.type], event);
    } catch {
      // A getter or a proxy threw, which would otherwise stop the actor.
      return false;
    }
  },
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
