import { useEffect, useState, type ReactNode } from 'react';
import { renderSVG } from 'uqr';
import { fileOf } from '../game/timeline';
import { usePage } from '../page/usePage';
import { linkTo } from '../transfer/link';

/** What the largest QR code holds. */
const QR_BYTES = 2953;

const isThisMachine = /^(localhost$|127\.|\[::1\])/.test(location.hostname);

const qrCode = (link: string): string =>
  `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 4 }))}`;

/** The game as far as it is on the screen, as a link. */
export function Share(): ReactNode {
  const { timeline, game, name } = usePage();
  const { cursor } = game.spot;
  const [{ link, problem }, setMade] = useState<{ link?: string; problem?: string }>({});
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    linkTo(fileOf(timeline, cursor), name).then(
      (link) => setMade({ link }),
      ({ message }: Error) => setMade({ problem: message }),
    );
  }, [timeline, cursor, name]);
  if (!link) return <p className="refusal">{problem}</p>;
  return (
    <section className="share fitl-scrolls" aria-label="Share">
      <div className="row">
        <input
          type="text"
          aria-label="Link"
          readOnly
          value={link}
          onFocus={({ target }) => target.select()}
        />
        {/* Over plain HTTP there is no clipboard, and the field is copied by hand. */}
        {navigator.clipboard && (
          <button
            onClick={() => void navigator.clipboard.writeText(link).then(() => setCopied(true), console.warn)}
          >
            {isCopied ? 'Copied' : 'Copy'}
          </button>
        )}
      </div>
      <p className="muted">
        {isThisMachine
          ? 'This address works on this machine only. A friend can paste the link into their own workbench, under Games.'
          : 'The link holds the game as it is on the screen. Opening it adds the game, and overwrites nothing.'}
      </p>
      {cursor < timeline.events.length && (
        <p>
          It stops at move {cursor} of {timeline.events.length}, as the table does.
        </p>
      )}
      {game.draft && <p>Your edit is not in it until you apply it.</p>}
      {link.length <= QR_BYTES ? (
        <img alt="The link as a QR code" src={qrCode(link)} />
      ) : (
        <p>This game is too long for a QR code.</p>
      )}
    </section>
  );
}
