import {
  BOX_PIECES,
  FACTIONS,
  LEVEL_NAMES,
  LEVELS,
  PIECE_IDS,
  PIECES,
  SPACES,
  type Piece,
  type Place,
  type Position,
  type SpaceId,
} from 'fitl-coup';
import { Contents } from 'fitl-coup/react';
import type { ReactNode } from 'react';
import { countAt, piecePath, valueAt } from './values';
import { useSend } from '../page/usePage';
import { Flag, Stepper, useSet } from './controls';

const isSpace = (place: Place): place is SpaceId => place in SPACES;

/** Its faction and one word: `VC Guerrillas` are the Underground ones, and `VC Active` the rest. */
const labelOf = (piece: Piece): string =>
  PIECES[piece].name.replace(/ Underground|(?<=Active|Tunneled) .*/, '');

function Levels({ position, id }: { position: Position; id: SpaceId }): ReactNode {
  const set = useSet();
  const present = position.spaces[id]?.supportOpposition ?? 'neutral';
  return (
    <div className="levels" role="group" aria-label="Level">
      {LEVELS.map((level) => (
        <button
          key={level}
          data-level={level}
          aria-pressed={level === present}
          onClick={() => set(`spaces.${id}.supportOpposition`, level)}
        >
          {LEVEL_NAMES[level]}
        </button>
      ))}
    </div>
  );
}

function Marker({ position, id }: { position: Position; id: SpaceId }): ReactNode {
  const set = useSet();
  const { terror = 0, sabotage = false } = position.spaces[id] ?? {};
  return SPACES[id].kind === 'loc' ? (
    <Flag name="Sabotage" value={sabotage} onChange={(value) => set(`spaces.${id}.sabotage`, value)} />
  ) : (
    <Stepper name="Terror" value={terror} onChange={(value) => set(`spaces.${id}.terror`, value)} />
  );
}

/** One space or box: its markers, and its pieces in a column for each faction. */
export function PlaceEditor({ position, place }: { position: Position; place: Place }): ReactNode {
  const send = useSend();
  const set = useSet();
  const offered = isSpace(place) ? PIECE_IDS : { ...BOX_PIECES, available: [] as Piece[] }[place];
  const pathOf = (piece: Piece): string => piecePath(place, piece);
  const held = offered.map(pathOf).filter((path) => valueAt(position, path));
  const empty = (): void => send({ type: 'change', step: Object.fromEntries(held.map((path) => [path, 0])) });
  return (
    <div className="place-editor fitl-scrolls">
      {isSpace(place) && SPACES[place].population > 0 && <Levels position={position} id={place} />}
      {place === 'available' && <p>These are the pieces that are nowhere else.</p>}
      <div className="factions">
        {FACTIONS.map((faction, column) => (
          <div key={faction}>
            {/* It is changed more often than most pieces, so it stays above a phone's fold. */}
            {column === 0 && isSpace(place) && <Marker position={position} id={place} />}
            {offered
              .filter((piece) => PIECES[piece].faction === faction)
              .map((piece) => (
                <div key={piece} data-faction={faction} data-piece={piece}>
                  <Stepper
                    name={PIECES[piece].name}
                    label={labelOf(piece)}
                    value={countAt(position, pathOf(piece))}
                    onChange={(value) => set(pathOf(piece), value)}
                  />
                </div>
              ))}
            {column === FACTIONS.length - 1 && held.length > 0 && (
              <button className="empty" onClick={empty}>
                Empty
              </button>
            )}
          </div>
        ))}
      </div>
      <p className="pools">
        Available <Contents position={position} place="available" />
      </p>
    </div>
  );
}
