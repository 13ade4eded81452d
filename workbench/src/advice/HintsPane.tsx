import { FACTIONS, type Faction } from 'fitl-coup';
import { describeLine, describeVerdict, describeWithdrawalNets, OWN_AIMS } from 'fitl-coup/advice';
import type { ReactNode } from 'react';
import { FACTION_NAMES, Flag, SomeOf } from '../edit/controls';
import { usePage, useSend } from '../page/usePage';
import type { ShownHints } from './useHints';

function Details({ advice }: { advice: ShownHints }): ReactNode {
  const { outlook, unsolved, withdrawalNets, suggestions, chosen, choose } = advice;
  return (
    <>
      {unsolved && <p className="problem">{unsolved}</p>}
      {withdrawalNets && (
        <fieldset className="nets">
          <legend>What withdrawing nets, by the end of Commitment</legend>
          {describeWithdrawalNets(withdrawalNets).map((line) => (
            <p key={line}>{line}</p>
          ))}
        </fieldset>
      )}
      {outlook &&
        FACTIONS.map((faction) => (
          <p key={faction} className="outlook">
            {describeVerdict(faction, outlook.factions[faction])}
          </p>
        ))}
      {chosen && (
        <fieldset>
          <legend>The line on the map</legend>
          {suggestions.map(({ id, words }) => (
            <label key={id}>
              <input type="radio" name="suggestion" checked={id === chosen.id} onChange={() => choose(id)} />
              {words}
            </label>
          ))}
          <ol>
            {describeLine(chosen.events).map((sentence, index) => (
              <li key={index}>{sentence}</li>
            ))}
          </ol>
        </fieldset>
      )}
    </>
  );
}

export function HintsPane({ advice }: { advice: ShownHints | undefined }): ReactNode {
  const { preferences, game } = usePage();
  const send = useSend();
  const { hints } = preferences;
  return (
    <section className="hints pane fitl-scrolls" aria-label="Hints">
      <Flag
        name="Show hints"
        value={hints}
        onChange={() => send({ type: 'prefer', preferences: { hints: !hints } })}
      />
      {hints && advice?.chosen ? (
        <Details advice={advice} />
      ) : (
        <p className="muted">
          Hints give a line for whoever acts. In the final round they say who can still win, and how. Everyone
          at the screen sees them.
        </p>
      )}
      <SomeOf
        name="Seats that play themselves"
        options={FACTION_NAMES}
        value={game.selfPlaying ?? []}
        onChange={(seats) => send({ type: 'setSelfPlaying', seats: seats as Faction[] })}
      />
      <p className="muted">{OWN_AIMS}</p>
    </section>
  );
}
