import { expect, test } from 'vitest';
import { coupMachine, STEPS } from 'fitl-coup';
import { fitl } from './helpers/command.js';
import { REFUSALS } from './helpers/refusals.js';

// The names that the released manual shows, and so users' programs hold. One leaves only with its step in CHANGELOG.md.

const EXPORTS = {
  'fitl-coup': `
    BORROWED_PHASES BOX_PIECES CARDS COUP_CARDS EFFECT_CARDS FACTIONS InputError LEVELS LEVEL_NAMES
    MOVED_PIECE PHASES PIECES PIECE_IDS PRESETS RULE_OPTIONS SPACES SPACE_IDS STEPS THRESHOLDS TRACKS
    applyChanges borrowedMachine candidateEvents cardName censusOf changesBetween checkGuards choicesOf controlName
    coupMachine dealCard describeCards describeChanges describeEvent describeLimits describePieces
    describeRules explainTies factionName gameOf houseRules legalEvents migrateSnapshot onTraceEntry parseGame
    parsePosition pathName placeName playbook positionOf previewOf replay resume roundMachine ruleSetOf
    scenarios sentenceOf signed stepOf traceLength traceOf variant viewOf whyNot`,
  'fitl-coup/files': `
    InputError LIMITS cardWarnings describeIssue readGame writeGame writeTemplate`,
  'fitl-coup/testing': `
    PathError TooLargeError allPaths conform conformanceCases countPaths coveringPaths createCoverage
    createTestModel graphOf shortestPaths testPaths traversalOptions withCoupCard`,
  'fitl-coup/inspect': `
    createLiveChart inspectorOptions`,
  'fitl-coup/advice': `
    AdviceError DEFAULT_MAX_WORK OWN_AIMS adviceAt compareStandings describeForecast describeGist
    describeLine describeMostPoints describeStanding describeVerdict describeWithdrawalNets forecast
    mostPoints outlook suggest verdictOf`,
  'fitl-coup/react': `
    Board CardPicker Contents CoupTable PLACES TableFrame TapButton`,
};

/** In the chart's pictures, for house rules to replace. */
const GUARDS = `
  aFactionHasWon arvnCanPay arvnSitsOut awaitsDeserters boardStaysValid byARVN byNVA byUS byVC
  cardBorrowsAPhase cardHoldsTrail cardIsCoup cardIsFailedAttempt cardIsInDeck cardIsInPlay
  cardRunsCommitment cardRunsDesertion cardSetsCost cardSparesTroops coinControlsLaosOrCambodia
  coupIsFinal desertionIsOver endedTheGame forAgitateVC forCommitment forPacifyARVN forPacifyUS
  forRedeployARVNPolice forRedeployARVNTroops forRedeployNVA forWithdrawal fromCasualties
  fromOpenOrAvailable goesElsewhere hasCoinControl hasGuerrillasForCard hasLevelToShift hasNotBorrowed
  hasNotShifted hasOwnTroops hasPolice hasPopulationToShift hasRoomForBase hasTerrorToRemove
  hasThoseCubes hasVCPiece isAThirdOfCubes isCityOrProvince isDueForSabotage keepsSpendingFloor
  kyRaisesCost lacksCoinControl leaderIsIgnored markersAreGone markersSuffice namesWhoExecutes
  nextCardIsKnown nextCardIsUnknown noLoCIsDue noTroopCasualties noTroopsAreStranded piecesAreThere
  piecesHaveNotMoved roundIsAllowed rulesHaveRotation skippedCoupActs tableStaysValid
  terrorAllowsShift toCityOrCoinBase toLoCOrCoinControl toNVABase toOpenOrAvailable toOpenSpace
  trailIsAtFour trailIsAtZero usSitsOut vcCanPay vcHasBudget vcSitsOut wellFormed withinAgitatedSpaces
  withinBudget withinCardLimit withinPacifiedSpaces withinTenTroops withinTwoBases withinTwoLevels`;

const STEP_NAMES = `
  awaitingCard eventCard desertion sabotage pacifyUS pacifyARVN agitateVC redeployARVNTroops
  redeployARVNPolice redeployNVA rotation commitment withdrawal gameOver`;

const CODES = `
  notAnEvent unknownEvent malformedEvent wrongStep wrongFaction gameOver houseRule nextCardKnown
  cardInUse invalidBoard noPhaseToBorrow alreadyBorrowed noDesertionChoice wrongDeserters
  notDueForSabotage notCityOrProvince noCoinControl noPolice noTroops noVCPiece coinControl spaceLimit
  cardSpaceLimit tooFewGuerrillas noTerror noPopulation noLevelLeft terrorBlocksShift levelLimit
  belowTotalEcon tooFewResources overBudget sameSpace tooFewPieces alreadyMoved badOrigin
  badDestination troopsMustRedeploy moveLimit stacking`;

const FLAGS = {
  new: '--rules --set --solo',
  run: '--rules --set --auto --json --out --machine',
  table: '--rules --set --auto --yaml',
  forecast: '--rules --set --auto --card --max-work --json',
  advise: '--rules --set --auto --all --max-work --json',
  paths: '--rules --set --until --max-states --from --json',
  cases: '--rules --until --no-effects --no-rulings --machine',
  diagram: '--overview --phase --format --coverage --machine',
  workbench: '--host --port --out',
};

const lost = (shown, now) => shown.match(/\S+/g).filter((name) => !now.includes(name));

test.each(Object.keys(EXPORTS))('%s has the exports that the manual shows', async (entry) => {
  expect(lost(EXPORTS[entry], Object.keys(await import(entry)))).toEqual([]);
});

test('the chart has the guards and the steps that the manual shows', () => {
  expect(lost(GUARDS, Object.keys(coupMachine.implementations.guards))).toEqual([]);
  expect(lost(STEP_NAMES, STEPS)).toEqual([]);
});

test('every refusal code is still given', () => {
  // why-not.test.ts plays each of REFUSALS, and the values that are not events. house-rules.test.ts has the last.
  expect(lost(CODES, [...REFUSALS.map(({ code }) => code), 'notAnEvent', 'houseRule'])).toEqual([]);
});

test.each(Object.keys(FLAGS))('fitl-coup %s has the flags that the manual shows', async (command) => {
  expect(lost(FLAGS[command], (await fitl([command, '--help'])).stdout.match(/--[\w-]+/g))).toEqual([]);
});
