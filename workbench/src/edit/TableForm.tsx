import { ruleSetOf, TRACKS, type Position, type Rules, type Track } from 'fitl-coup';
import type { ReactNode } from 'react';
import { underPreset } from '../library/deeds';
import { Presets } from '../ui/Presets';
import { FACTION_NAMES, OPTION_NAMES } from '../words/paths';
import { CardFields } from './CardFields';
import { Flag, SomeOf, Stepper, useSet } from './controls';

const FLAGS = [
  'negativeAid',
  'terrorBlocksShift',
  'skippedCoupActs',
  'sharedSpaceCountsTwice',
  'rotation',
] as const;

const { us, ...EARNER_NAMES } = FACTION_NAMES;
const LISTS = [
  ['earlyVictory', FACTION_NAMES],
  ['partners', { coin: 'US and ARVN', insurgent: 'NVA and VC' }],
  ['nonPlayers', FACTION_NAMES],
  ['noEarnings', EARNER_NAMES],
] as const;

function RuleFields({ rules }: { rules: Rules }): ReactNode {
  const set = useSet();
  const ruleSet = ruleSetOf(rules);
  const setOption = (option: string, value: unknown): void =>
    set('rules', { ...(typeof rules === 'string' ? { preset: rules } : rules), [option]: value });
  return (
    <fieldset>
      <legend>Rule set</legend>
      <Presets value={ruleSet.preset} onChange={(preset) => set('rules', underPreset(rules, preset))} />
      {LISTS.map(([option, names]) => (
        <SomeOf
          key={option}
          name={OPTION_NAMES[option]}
          options={names}
          value={ruleSet[option]}
          onChange={(value) => setOption(option, value)}
        />
      ))}
      {FLAGS.map((option) => (
        <Flag
          key={option}
          name={OPTION_NAMES[option]}
          value={ruleSet[option]}
          onChange={(value) => setOption(option, value)}
        />
      ))}
      <div className="columns">
        <Stepper
          name={OPTION_NAMES.coupPlan}
          min={1}
          value={ruleSet.coupPlan.maxConsecutiveRounds}
          onChange={(maxConsecutiveRounds) => setOption('coupPlan', { maxConsecutiveRounds })}
        />
      </div>
    </fieldset>
  );
}

/** All of a draft that is not on the map. */
export function TableForm({ position }: { position: Position }): ReactNode {
  const set = useSet();
  return (
    <section className="form sheet" aria-label="Tracks and cards">
      <fieldset>
        <legend>Tracks</legend>
        <div className="columns">
          {(Object.keys(TRACKS) as Track[]).map((track) => (
            <Stepper
              key={track}
              name={TRACKS[track].name}
              min={track === 'aid' ? -Infinity : 0}
              value={position[track]}
              onChange={(value) => set(track, value)}
            />
          ))}
        </div>
      </fieldset>
      <CardFields position={position} />
      <RuleFields rules={position.rules} />
    </section>
  );
}
