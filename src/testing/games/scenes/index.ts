import type { RuleSet } from '../../../board/rule-sets.js';
import { agitation } from './agitation.js';
import {
  borrowedCommitment,
  borrowedDesertion,
  borrowedPacification,
  otherEvents,
} from './borrowed-phase.js';
import { drawing, leaders, roundsInARow } from './card-boundary.js';
import { commitment } from './commitment.js';
import { desertion } from './desertion.js';
import { pacification } from './pacification.js';
import { arvnRedeploy, laosAndCambodia, nvaRedeploy } from './redeploy.js';
import { reset } from './reset.js';
import { aid, arvnEarnings, insurgentEarnings, sabotage, trail } from './resources.js';
import type { Topic } from './scene.js';
import { onlyOneCheck, ranking, victoryCheck } from './victory.js';

/** Every scene, under the heading that starts its name. Those on a figure sit on the edge of the one in force. */
export const topicsFor = (ruleSet: RuleSet): Record<string, Topic> => ({
  Cards: drawing,
  Leaders: leaders,
  Desertion: desertion,
  'Rounds in a row': roundsInARow,
  Victory: victoryCheck,
  'One victory check': onlyOneCheck,
  Ranking: ranking,
  Sabotage: sabotage,
  Trail: trail,
  'ARVN earnings': arvnEarnings,
  'Insurgent earnings': insurgentEarnings,
  Aid: aid,
  Pacification: pacification(ruleSet),
  Agitation: agitation(ruleSet),
  'Laos and Cambodia': laosAndCambodia,
  'ARVN Redeploy': arvnRedeploy,
  'NVA Redeploy': nvaRedeploy,
  Commitment: commitment(ruleSet),
  Reset: reset,
  'Event cards': otherEvents,
  'Borrowed desertion': borrowedDesertion,
  'Borrowed Pacification': borrowedPacification(ruleSet),
  'Borrowed Commitment': borrowedCommitment(ruleSet),
});
