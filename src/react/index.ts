// Each interactive component says 'use client' in its own file. Said here, it would hide `PLACES` from a server.
export { Board, type BoardProps } from './Board.js';
export { CoupTable, type CoupTableProps } from './CoupTable.js';

// The parts, for a page that adds panels of its own.
export { CardPicker } from './CardPicker.js';
export { Contents } from './Contents.js';
export { PLACES } from './map/geography.js';
export { TableFrame, type TableFrameProps } from './TableFrame.js';
export { TapButton } from './TapButton.js';
