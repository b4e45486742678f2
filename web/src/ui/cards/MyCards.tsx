/** Where typed values go, and which of them this mission has of its own. */

import type { JSX } from "preact";
import type { OwnValue } from "../../engine/protocol";
import { idOf } from "../../scenario/values";
import { giveUp, ownValues } from "../../state/cards";
import { forThisMission, labelOf } from "../../state/outline";
import { say } from "../../words/language";

function Own({ own: { key, value, card } }: { own: OwnValue }): JSX.Element {
  const words = say.value;
  return (
    <li>
      {labelOf(key)} <b>{String(value)}</b>
      <span class="quiet">{card !== null && words.myCardSays(String(card))}</span>
      <button type="button" class="once" onClick={() => giveUp([key], card === null)}>
        {card === null ? words.makeItMine : words.useMine}
      </button>
    </li>
  );
}

export function MyCards(): JSX.Element {
  const [words, own] = [say.value, [...ownValues.value.values()]];
  const offered = own.filter((one) => one.is_offered).map(({ key }) => key);
  const loose = own.filter((one) => one.is_loose);
  const choice = (isOwn: boolean): JSX.Element => (
    <label class="chip">
      <input
        type="radio"
        name="scope"
        checked={forThisMission.value === isOwn}
        onChange={() => {
          forThisMission.value = isOwn;
        }}
      />
      {isOwn ? words.forThisMission : words.forAllMissions}
    </label>
  );
  return (
    <section class="panel my-cards" aria-label={words.myCards}>
      <fieldset class="names">
        <legend>{words.typedGoes}</legend>
        {[false, true].map(choice)}
      </fieldset>
      {offered.length > 0 && (
        <p class="note buttons">
          {words.typedInMission(offered.length)}
          <button type="button" class="once" onClick={() => giveUp(offered, true)}>
            {words.makeMine}
          </button>
        </p>
      )}
      {own.length > 0 && (
        <p class="quiet">
          <span class="own-mark" /> {words.ownAbout}
        </p>
      )}
      {loose.length > 0 && (
        <details>
          <summary>{words.ownValues(loose.length)}</summary>
          <ul class="list">
            {loose.map((one) => (
              <Own key={idOf(one.key)} own={one} />
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}
