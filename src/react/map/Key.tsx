import type { ReactNode } from 'react';
import { BurstToken, ControlToken, LevelToken, PieceToken, ValueToken } from './tokens.js';

const KEY: [string, ...ReactNode[]][] = [
  ['Troops, Police', <PieceToken piece="arvnTroops" />, <PieceToken piece="arvnPolice" />],
  [
    'Guerrillas, Active',
    <PieceToken piece="vcUndergroundGuerrillas" />,
    <PieceToken piece="vcActiveGuerrillas" />,
  ],
  ['Bases, Tunneled', <PieceToken piece="nvaBases" />, <PieceToken piece="nvaTunneledBases" />],
  ['Support, Active', <LevelToken level="passiveSupport" />, <LevelToken level="activeSupport" />],
  ['Opposition, Active', <LevelToken level="passiveOpposition" />, <LevelToken level="activeOpposition" />],
  ['COIN, NVA Control', <ControlToken control="coin" />, <ControlToken control="nva" />],
  ['Terror, Sabotage', <BurstToken terror={1} />, <BurstToken />],
  ['Population, Econ', <ValueToken value={2} />, <ValueToken value={1} isEcon />],
];

export function Key(): ReactNode {
  return KEY.map(([words, first, second], row) => (
    <g key={words} className="fitl-key" transform={`translate(36 ${282 + row * 32})`}>
      {first}
      <g transform="translate(32)">{second}</g>
      <text className="fitl-words" x={56} y={6}>
        {words}
      </text>
    </g>
  ));
}
