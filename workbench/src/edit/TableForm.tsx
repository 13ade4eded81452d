import {
  RULE_OPTIONS,
  ruleSetOf,
  TRACKS,
  type Position,
  type RuleOptions,
  type Rules,
  type Track,
} from 'fitl-coup';
import type { ReactNode } from 'react';
import { underPreset } from '../game/commands';
import { Presets } from '../ui/Presets';
import { CardFields } from './CardFields';
import { Flag, SomeOf, Stepper, useSet } from './controls';
import { withOption } from './patch';

function RuleFields({ rules }: { rules: Rules }): ReactNode {
  const set = useSet();
  const ruleSet = ruleSetOf(rules);
  const setOption = (option: keyof RuleOptions, value: unknown): void =>
    set('rules', withOption(rules, option, value));
  const options = Object.keys(RULE_OPTIONS) as (keyof RuleOptions)[];
  return (
    <fieldset>
      <legend>Rule set</legend>
      <Presets value={ruleSet.preset} onChange={(preset) => set('rules', underPreset(rules, preset))} />
      {options.map((option) => {
        const { name, choices } = RULE_OPTIONS[option];
        const value = ruleSet[option];
        const onChange = (chosen: unknown): void => setOption(option, chosen);
        if (choices)
          return (
            <SomeOf
              key={option}
              name={name}
              options={choices}
              value={value as string[]}
              onChange={onChange}
            />
          );
        return (
          typeof value === 'boolean' && <Flag key={option} name={name} value={value} onChange={onChange} />
        );
      })}
      <div className="columns">
        {options.map((option) => {
          const { name, range, field } = RULE_OPTIONS[option];
          const held: unknown = ruleSet[option];
          return (
            range && (
              <Stepper
                key={option}
                name={name}
                {...range}
                value={(field ? (held as Record<string, unknown>)[field] : held) as number}
                onChange={(value) => setOption(option, field ? { [field]: value } : value)}
              />
            )
          );
        })}
      </div>
    </fieldset>
  );
}

/** All of a draft that is not on the map. */
export function TableForm({ position }: { position: Position }): ReactNode {
  const set = useSet();
  return (
    <section className="form fitl-scrolls" aria-label="Tracks and cards">
      <p className="muted">For a space or a box, pick it on the map or above.</p>
      <fieldset>
        <legend>Tracks</legend>
        <div className="columns">
          {(Object.keys(TRACKS) as Track[]).map((track) => (
            <Stepper
              key={track}
              name={TRACKS[track].name}
              min={TRACKS[track].min}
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
