import jsQR from 'jsqr';

/** What a camera would read from rows of squares, each true if it is light. */
export function scan(rows) {
  const SCALE = 4;
  const pixels = rows.flatMap((row) =>
    Array(SCALE)
      .fill(row.flatMap((isLight) => Array(SCALE * 4).fill(isLight ? 255 : 0)))
      .flat(),
  );
  return jsQR(Uint8ClampedArray.from(pixels), rows[0].length * SCALE, rows.length * SCALE)?.data;
}
