import { createRequire } from 'node:module';
import { Argument, Command, CommanderError, Option } from 'commander';
import { DEFAULT_MAX_WORK } from '../advice/search/work.js';
import { describeIssue, InputError } from '../board/input-error.js';
import { DEFAULT_PRESET, PRESET_NAMES, PRESETS } from '../board/rule-sets.js';
import { presets } from '../files/vocabulary.js';
import { STEPS } from '../trace/steps.js';
import { DEFAULT_MAX_STATES } from '../testing/games/walks/count.js';
import { scenarios } from '../scenarios/index.js';
import { ROUND_PHASES } from '../host/variant/options.js';
import { PHASE_IDS } from '../trace/phases.js';
import { advise } from './advise.js';
import type { CaseFlags } from './cases.js';
import type { DiagramFlags } from './diagram.js';
import {
  address,
  autoFactions,
  coupCard,
  named,
  phase,
  roundPhase,
  ruleOption,
  scenario,
  soloFactions,
  steps,
  wholeNumber,
} from './flags.js';
import { printForecast } from './forecast.js';
import { printScenario } from './new.js';
import { paths } from './paths.js';
import { run } from './run.js';
import { printTable } from './table.js';
import { printable, tell, UsageError, writeOut } from './terminal.js';
import { workbench } from './workbench/index.js';

const { version } = createRequire(import.meta.url)('../../package.json') as { version: string };

/** The most entries that a Map holds. */
const MOST_STATES = 16_000_000;

const maxWork = (): Option =>
  new Option('--max-work <n>', 'stop solving the final round past this much work')
    .argParser(wholeNumber(1, Number.MAX_SAFE_INTEGER))
    .default(DEFAULT_MAX_WORK);

const setOption = (): Option =>
  new Option('--set <option=value>', 'change one option of the rule set, as in earlyVictory=none').argParser(
    ruleOption,
  );

const machineOption = (): Option =>
  new Option('--machine <file>', 'a JavaScript module whose default export is your variant; it is run');

const FILE = "a game or position in JSON or YAML, or a Tru'ng save; - reads standard input";
const STEP_LIST = `separated by commas: ${STEPS.join(', ')}`;
const RULE_SETS = `\nRule sets:\n${PRESET_NAMES.map((preset) => `  ${preset.padEnd(16)}${PRESETS[preset].about}`).join('\n')}`;

function createProgram(): Command {
  const program = new Command('fitl-coup')
    .description('Referees the Coup Round of Fire in the Lake. Unofficial; the game is by GMT Games.')
    .version(version)
    .exitOverride()
    .configureOutput({ writeOut, outputError: (text, write) => write(printable(text)) })
    .addHelpText('after', '\nExit status: 0 done; 1 an event was refused; 2 bad input or usage.');

  const withRules = (name: string): Command =>
    program
      .command(name)
      .option('--rules <preset>', "use this preset, and keep the file's own options", named(presets))
      .addOption(setOption())
      .addHelpText('after', RULE_SETS);
  const playing = (name: string): Command =>
    withRules(name)
      .argument('<file>', FILE)
      .option(
        '--auto [factions]',
        "play these factions (default: the nonPlayers) by this program's own aims, not the printed bots' flowcharts",
        autoFactions,
      );

  playing('run')
    .description('play a game, and print its trace, the scores and what comes next')
    .option('--json', 'print the report as JSON')
    .option('--out <file>', 'save the game as JSON, to a new file or over an earlier save')
    .addOption(machineOption())
    .action(run);

  playing('table')
    .description("print the table at the end of the file's events")
    .option('--yaml', 'as a file to edit for the next Coup')
    .action(printTable);

  playing('forecast')
    .description('say what a Coup Round would do if it began on this table now')
    .option('--card <card>', 'the Coup card, by number or name (default: the next that is known)', coupCard)
    .addOption(maxWork())
    .option('--json', 'print the forecast as JSON')
    .action(printForecast);

  playing('advise')
    .description('give the next moves for the faction that acts and, in the final round, who can still win')
    .option('--all', 'also the line to the most points, and to each win that needs help')
    .addOption(maxWork())
    .option('--json', 'print the advice as JSON')
    .action(advise);

  withRules('paths')
    .description('count the ways to play from a position to a step')
    .argument('<file>', FILE)
    .requiredOption('--until <steps>', `where paths end, ${STEP_LIST}`, steps)
    .option(
      '--max-states <n>',
      'give up past this many states',
      wholeNumber(1, MOST_STATES),
      DEFAULT_MAX_STATES,
    )
    .addOption(
      new Option(
        '--from <where>',
        "a game's position, or the end of its events (default: the end, if a round is left to play)",
      ).choices(['start', 'end']),
    )
    .option('--json', 'print the counts as JSON')
    .action(paths);

  withRules('new')
    .description('print a scenario set-up as commented YAML, to edit')
    .addArgument(new Argument('<scenario>', Object.keys(scenarios).join(', ')).argParser(scenario))
    .option(
      '--solo <factions>',
      "one player's faction, or pair as in us,arvn: the rest are Non-players",
      soloFactions,
    )
    .action(printScenario);

  program
    .command('cases')
    .description('print the conformance cases as JSON, to test an engine in any language')
    .option('--rules <preset>', 'the rule set of every case', named(presets), DEFAULT_PRESET)
    .addOption(setOption())
    .option('--phase <phase>', `for an engine that has one phase: ${ROUND_PHASES.join(', ')}`, roundPhase)
    .option('--until <steps>', `the steps that the engine lacks, ${STEP_LIST}`, steps)
    .addOption(machineOption())
    .option('--no-effects', 'leave out card effects and borrowed phases')
    .option('--no-rulings', 'leave out the cases that rest on a ruling of this project')
    .addHelpText('after', RULE_SETS)
    .action(async (options: CaseFlags) => (await import('./cases.js')).cases(options));

  program
    .command('diagram')
    .description('print the statechart')
    .addOption(
      new Option('--format <format>', 'what to print')
        .choices(['svg', 'mermaid', 'json', 'xstate'])
        .default('svg'),
    )
    .option('--phase <phase>', `one part only: ${PHASE_IDS.join(', ')}`, phase)
    .addOption(new Option('--overview', 'the round alone, with its phases folded').conflicts('phase'))
    .option('--coverage <file>', 'mark on the SVG what a coverage report, saved as JSON, took and missed')
    .addOption(machineOption())
    // The layout library is large, so the other commands do not load it.
    .action(async (options: DiagramFlags) => (await import('./diagram.js')).diagram(options));

  program
    .command('workbench')
    .description('serve the workbench page, or write it as a static site')
    .argument('[file]', FILE)
    .option('--port <n>', 'the port; 0 picks a free one', wholeNumber(0, 65_535), 1964)
    .option(
      '--host <address>',
      'serve on this address, not 127.0.0.1, and show the link as a QR code',
      address,
    )
    .addOption(
      new Option('--out <dir>', 'write the page to this folder, and serve nothing').conflicts([
        'host',
        'port',
      ]),
    )
    .action(workbench);

  return program;
}

/** Runs one command line. What the user can mend is told without a stack trace, and sets the exit status. */
export async function runCommand(args: readonly string[]): Promise<void> {
  try {
    await createProgram().parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof InputError) error.issues.map(describeIssue).forEach(tell);
    else if (error instanceof UsageError) tell(error.message);
    else if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
  }
}
