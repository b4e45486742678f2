/** What is in the box: the figures' cards, and then the abilities, the events and the rules. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { set } from "../../scenario/values";
import { edit, fields, namesIn } from "../../state/outline";
import { say } from "../../words/language";
import { AnyField } from "../fields/AnyField";
import { NewEntry } from "../fields/entries";
import { SIDES, type Side, typesOf } from "../fields/options";
import { FigureCard } from "./FigureCard";

const OTHER_TABLES = {
  abilities: ["abilities"],
  events: ["deck", "events"],
  rules: ["movement", "combat", "cards", "bonus", "returns", "readings"],
};

/** Its numbers are left empty, since they would be guesses. */
function addFigure(name: string, side: Side): void {
  const tables = side === "scorpion" ? namesIn("reactions").slice(-1) : [];
  edit(
    set(["figures", name, "name"], name),
    ...tables.map((table) => set(["figures", name, "reactions"], table)),
  );
}

function OtherValues({ part }: { part: keyof typeof OTHER_TABLES }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const listed = [...fields.value].filter(
    ([, { key, value }]) => OTHER_TABLES[part].includes(key[0] ?? "") && typeof value !== "string",
  );
  return (
    <details class="panel" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{say.value.otherValues[part]}</summary>
      <div class="rows columns">
        {isOpen && listed.map(([id, { key }]) => <AnyField key={id} at={key} />)}
      </div>
    </details>
  );
}

export function Cards(): JSX.Element {
  const words = say.value;
  return (
    <>
      <p class="lede">{words.cardsAbout}</p>
      {SIDES.map((side) => (
        <section key={side} class="side">
          <h2>{words.sides[side]}</h2>
          <div class="cards">
            {typesOf(side).map((type) => (
              <FigureCard key={type} type={type} side={side} />
            ))}
          </div>
          <NewEntry
            table="figures"
            label={words.newFigure[side]}
            onAdd={(name) => addFigure(name, side)}
          />
        </section>
      ))}
      <OtherValues part="abilities" />
      <OtherValues part="events" />
      <OtherValues part="rules" />
    </>
  );
}
