import { FACTIONS } from 'fitl-coup';
import { describeLine, describeVerdict, describeWithdrawalNets, OWN_AIMS } from 'fitl-coup/advice';
import type { ReactNode } from 'react';
import { usePage, useSend } from '../page/usePage';
import type { Advice } from './useHints';

function Details({ advice }: { advice: Advice }): ReactNode {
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
          <p key={faction} className={`outlook ${faction}`}>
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

export function HintsPane({ advice }: { advice: Advice | undefined }): ReactNode {
  const { hints } = usePage().preferences;
  const send = useSend();
  return (
    <section className="hints sheet" aria-label="Hints">
      <label>
        <input
          type="checkbox"
          checked={hints}
          onChange={() => send({ type: 'prefer', preferences: { hints: !hints } })}
        />
        <b>Show hints</b>
      </label>
      {advice?.chosen ? (
        <Details advice={advice} />
      ) : (
        <p className="muted">
          Hints give a line for whoever acts, so they can play an absent seat. In the final round they say who
          can still win, and how. Everyone at the screen sees them. {OWN_AIMS}
        </p>
      )}
    </section>
  );
}
