import { renderUnicodeCompact } from 'uqr';
import { colours, print, tell } from '../terminal.js';
import { readPage } from './page.js';
import { serve } from './server.js';
import { writeSite } from './site.js';

interface Flags {
  port: number;
  host?: string;
  out?: string;
}

/** The blocks are the code's light squares, so a light terminal needs them coloured. */
const qrCode = (link: string): string =>
  renderUnicodeCompact(link, { border: 2 }).replace(/.+/g, (row) =>
    colours.bgBlack(colours.whiteBright(row)),
  );

export async function workbench(file: string | undefined, { port, host, out }: Flags): Promise<void> {
  const page = await readPage(file);
  if (out !== undefined) {
    await writeSite(page, out);
    return tell(`Wrote the workbench to ${out}. Put that folder on any static server.`);
  }
  const links = await serve(page, host ?? '127.0.0.1', port);
  print([...links, ...(host ? [qrCode(links[0] as string)] : [])].join('\n'));
  tell('The workbench is running. Press Ctrl+C to stop it.');
}
