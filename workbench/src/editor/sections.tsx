import {
  cardName,
  COUP_CARDS,
  EFFECT_CARDS,
  factionName,
  FACTIONS,
  LEVEL_NAMES,
  PIECE_IDS,
  PIECES,
  PRESETS,
  SPACE_IDS,
  SPACES,
  TRACKS,
  type Preset,
  type SpaceId,
} from 'fitl-coup';
import { useState, type ReactNode } from 'react';
import { useDraft } from './draft';
import { CardsField, FlagField, GroupFaults, SelectField, SetField, TextField } from './fields';

const FACTION_NAMES = Object.fromEntries(FACTIONS.map((faction) => [faction, factionName(faction)]));

const OPTIONS = {
  negativeAid: 'Aid can go below 0',
  terrorBlocksShift: 'Terror must go before a shift',
  skippedCoupActs: 'A Coup card with no round still acts',
  sharedSpaceCountsTwice: 'A space that US and ARVN both pacify counts twice',
  rotation: 'Rotation and Withdrawal',
} as const;

function PieceFields({ path, owners = FACTIONS }: { path: string; owners?: readonly string[] }): ReactNode {
  const pieces = PIECE_IDS.filter((piece) => owners.includes(PIECES[piece].faction));
  return (
    <>
      {pieces.map((piece) => (
        <TextField key={piece} label={PIECES[piece].name} path={`${path}.${piece}`} />
      ))}
      <GroupFaults path={path} />
    </>
  );
}

export function SpaceSection({ first }: { first: SpaceId }): ReactNode {
  const [id, setId] = useState(first);
  const path = `spaces.${id}`;
  return (
    <fieldset>
      <legend>Spaces</legend>
      <label className="field wide">
        Space
        <select value={id} onChange={({ target }) => setId(target.value as SpaceId)}>
          {SPACE_IDS.map((one) => (
            <option key={one} value={one}>
              {SPACES[one].name}
            </option>
          ))}
        </select>
      </label>
      {SPACES[id].kind === 'loc' ? (
        <FlagField label="Sabotage" path={`${path}.sabotage`} />
      ) : (
        <>
          <SelectField
            label="Level"
            path={`${path}.supportOpposition`}
            options={LEVEL_NAMES}
            fallback="neutral"
          />
          <TextField label="Terror" path={`${path}.terror`} />
        </>
      )}
      <hr />
      <PieceFields path={`${path}.pieces`} />
      <GroupFaults path="spaces" />
    </fieldset>
  );
}

export function TrackSection(): ReactNode {
  return (
    <fieldset>
      <legend>Tracks</legend>
      {Object.entries(TRACKS).map(([track, { name }]) => (
        <TextField key={track} label={name} path={track} />
      ))}
    </fieldset>
  );
}

export function CardSection(): ReactNode {
  return (
    <fieldset>
      <legend>Cards, by number or name</legend>
      <TextField label="Played card" path="cards.played" isCard />
      <CardsField label="Upcoming, with commas" path="cards.upcoming" />
      <TextField label="Coup cards left" path="cards.coupsLeft" />
      <TextField label="Rounds in a row" path="cards.consecutiveCoupRounds" />
      <CardsField label="Leaders, top first" path="leaders" />
      <FlagField label="The leader is flipped" path="leaderFlipped" />
      <SetField label="Ineligible" path="ineligible" options={FACTION_NAMES} />
      <datalist id="card-names">
        {[...Object.keys(COUP_CARDS).map(Number), ...EFFECT_CARDS.map(({ card }) => card)].map((card) => (
          <option key={card} value={cardName(card)} />
        ))}
      </datalist>
    </fieldset>
  );
}

export function EffectSection({
  list,
  title,
}: {
  list: 'momentum' | 'capabilities';
  title: string;
}): ReactNode {
  const { get, set } = useDraft();
  const cards = get(list) as object[];
  const add = (card: string, side: string): void => set(list, [...cards, { card, side }]);
  return (
    <fieldset>
      <legend>{title}</legend>
      {cards.map((_, index) => (
        <div key={index} className="effect">
          <TextField label={`Card ${index + 1}`} path={`${list}.${index}.card`} isCard />
          <SelectField
            label={`Side of card ${index + 1}`}
            path={`${list}.${index}.side`}
            options={{ unshaded: 'unshaded', shaded: 'shaded' }}
          />
          <button type="button" onClick={() => set(list, cards.toSpliced(index, 1))}>
            Remove
          </button>
        </div>
      ))}
      <div className="buttons small">
        {EFFECT_CARDS.filter(({ kind }) => kind === list).map(({ card, name, side }) => (
          <button key={card} type="button" onClick={() => add(name, side)}>
            Add {name}
          </button>
        ))}
        <button type="button" onClick={() => add('', 'unshaded')}>
          Add another card
        </button>
      </div>
    </fieldset>
  );
}

export function BoxSections(): ReactNode {
  return (
    <>
      <fieldset>
        <legend>Casualties</legend>
        <PieceFields path="casualties" owners={['us']} />
      </fieldset>
      <fieldset>
        <legend>Out of Play</legend>
        <PieceFields path="outOfPlay" owners={['us', 'arvn']} />
      </fieldset>
    </>
  );
}

export function RuleSection(): ReactNode {
  const { get, set } = useDraft();
  const preset = (get('rules.preset') ?? 'base') as Preset;
  const { options } = PRESETS[preset];
  return (
    <fieldset>
      <legend>Rule set</legend>
      {Object.entries(PRESETS).map(([name, { about }]) => (
        <label key={name} className="preset">
          <input
            type="radio"
            name="preset"
            checked={name === preset}
            onChange={() => set('rules.preset', name)}
          />{' '}
          <b>{name}</b>: {about}
        </label>
      ))}
      {(Object.keys(OPTIONS) as (keyof typeof OPTIONS)[]).map((option) => (
        <FlagField key={option} label={OPTIONS[option]} path={`rules.${option}`} fallback={options[option]} />
      ))}
      <hr />
      <TextField
        label={`Most rounds in a row (usually ${options.coupPlan.maxConsecutiveRounds})`}
        path="rules.coupPlan.maxConsecutiveRounds"
      />
      <SetField
        label="Can win early"
        path="rules.earlyVictory"
        options={FACTION_NAMES}
        fallback={options.earlyVictory}
      />
      <SetField
        label="One player runs"
        path="rules.partners"
        options={{ coin: 'US and ARVN', insurgent: 'NVA and VC' }}
      />
    </fieldset>
  );
}
