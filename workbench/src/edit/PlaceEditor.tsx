import {
  BOX_PIECES,
  FACTIONS,
  LEVEL_NAMES,
  LEVELS,
  PIECE_IDS,
  PIECES,
  placeName,
  SPACES,
  type Piece,
  type Place,
  type SpaceId,
} from 'fitl-coup';
import type { ReactNode } from 'react';
import { isBox, PLACES } from '../map/geography';
import { piecesAt, stacksAt } from '../map/pieces';
import { Tokens } from '../map/PlaceList';
import type { Scene } from '../map/scene';
import { Icon, LevelToken, PieceToken } from '../map/tokens';
import { useSend } from '../page/usePage';
import { Flag, Stepper, useSet } from './controls';

/** Under its faction's colour and its own shape, one word names a piece. */
const wordFor = (piece: Piece): string => /Active|Tunneled|\w+$/.exec(PIECES[piece].name)?.[0] ?? '';

const pathOf = (place: Place, piece: Piece): string =>
  isBox(place) ? `${place}.${piece}` : `spaces.${place}.pieces.${piece}`;

function Markers({ scene, id }: { scene: Scene; id: SpaceId }): ReactNode {
  const set = useSet();
  const { supportOpposition = 'neutral', terror = 0, sabotage = false } = scene.position.spaces[id] ?? {};
  const { kind, population } = SPACES[id];
  if (kind === 'loc')
    return (
      <Flag name="Sabotage" value={sabotage} onChange={(value) => set(`spaces.${id}.sabotage`, value)} />
    );
  return (
    <div className="markers">
      {population > 0 && (
        <div className="levels" role="group" aria-label="Level">
          <span aria-hidden="true">{LEVEL_NAMES[supportOpposition]}</span>
          {LEVELS.map((level) => (
            <button
              key={level}
              aria-label={LEVEL_NAMES[level]}
              aria-pressed={level === supportOpposition}
              onClick={() => set(`spaces.${id}.supportOpposition`, level)}
            >
              <Icon>
                <LevelToken level={level} />
              </Icon>
            </button>
          ))}
        </div>
      )}
      <Stepper name="Terror" value={terror} onChange={(value) => set(`spaces.${id}.terror`, value)} />
    </div>
  );
}

/** One space or box: its markers, and its pieces in a column for each faction. */
export function PlaceEditor({ scene, place }: { scene: Scene; place: Place }): ReactNode {
  const send = useSend();
  const set = useSet();
  const pieces = piecesAt(scene, place);
  const offered = isBox(place) ? { ...BOX_PIECES, available: [] as Piece[] }[place] : PIECE_IDS;
  const go = (by: number): void =>
    send({ type: 'pick', place: PLACES.at((PLACES.indexOf(place) + by) % PLACES.length) as Place });
  const held = stacksAt(scene, place).filter(([piece]) => offered.includes(piece));
  return (
    <div className="place-editor">
      <div className="prompt">
        <h3>{placeName(place)}</h3>
        {held.length > 0 && (
          <button
            onClick={() =>
              send({
                type: 'change',
                values: Object.fromEntries(held.map(([piece]) => [pathOf(place, piece), 0])),
              })
            }
          >
            Empty
          </button>
        )}
        <button aria-label="Previous space" onClick={() => go(-1)}>
          ‹
        </button>
        <button aria-label="Next space" onClick={() => go(1)}>
          ›
        </button>
        <button aria-label="Clear the pick" onClick={() => send({ type: 'clearPick' })}>
          ×
        </button>
      </div>
      {!isBox(place) && <Markers scene={scene} id={place} />}
      {place === 'available' && <p>These are the pieces that are nowhere else.</p>}
      <div className="columns">
        {FACTIONS.map((faction) => (
          <div key={faction}>
            {offered
              .filter((piece) => PIECES[piece].faction === faction)
              .map((piece) => (
                <Stepper
                  key={piece}
                  name={PIECES[piece].name}
                  value={pieces[piece] ?? 0}
                  onChange={(value) => set(pathOf(place, piece), value)}
                >
                  <Icon>
                    <PieceToken piece={piece} />
                  </Icon>
                  {wordFor(piece)}
                </Stepper>
              ))}
          </div>
        ))}
      </div>
      <p className="pools">
        Available <Tokens scene={scene} place="available" />
      </p>
    </div>
  );
}
