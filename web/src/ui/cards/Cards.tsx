/** What is in the box: the figures' cards, and then the abilities, the events and the rules. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { set } from "../../scenario/values";
import { edit, outline } from "../../state/outline";
import { say } from "../../words/language";
import { AnyField } from "../fields/AnyField";
import { Select } from "../fields/choices";
import { NewEntry } from "../fields/entries";
import { problemsAt } from "../fields/Field";
import { SIDES, type Side, tableOptions, typesOf } from "../fields/options";
import { OTHER_TABLES } from "../fields/whereabouts";
import { FigureCard } from "./FigureCard";
import { MyCards } from "./MyCards";

/** Its numbers are left empty and its table is asked for, since they would be guesses. */
function NewFigure({ side }: { side: Side }): JSX.Element {
  const [table, setTable] = useState("");
  const add = (name: string): void => {
    const card = side === "scorpion" ? { name, reactions: table } : { name };
    edit(...Object.entries(card).map(([key, value]) => set(["figures", name, key], value)));
    setTable("");
  };
  return (
    <NewEntry table="figures" label={say.value.newFigure[side]} onAdd={add}>
      {side === "scorpion" && (
        <Select
          required
          aria-label={say.value.playsLike}
          options={[["", say.value.playsLike], ...tableOptions()]}
          value={table}
          onChoose={setTable}
        />
      )}
    </NewEntry>
  );
}

function OtherValues({ part }: { part: keyof typeof OTHER_TABLES }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const listed = (outline.value?.fields ?? []).filter(
    ({ key, value, bounds, choices }) =>
      OTHER_TABLES[part].includes(key[0] ?? "") &&
      (bounds || choices.length > 0 || typeof value === "boolean"),
  );
  const isShown = isOpen || OTHER_TABLES[part].some((table) => problemsAt([table], true)[0]);
  return (
    <details class="panel" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{say.value.otherValues[part]}</summary>
      <div class="rows columns">
        {isShown && listed.map(({ key, dotted }) => <AnyField key={dotted} at={key} />)}
      </div>
    </details>
  );
}

export function Cards(): JSX.Element {
  const words = say.value;
  return (
    <>
      <p class="lede">{words.cardsAbout}</p>
      <MyCards />
      {SIDES.map((side) => (
        <section key={side} class="side">
          <h2>{words.sides[side]}</h2>
          <div class="cards">
            {typesOf(side).map((type, index) => (
              <FigureCard key={index} type={type} side={side} />
            ))}
          </div>
          <NewFigure side={side} />
        </section>
      ))}
      <p class="buttons">
        {outline.value?.removed_types.map(({ value, label }) => (
          <button
            key={value}
            type="button"
            onClick={() => edit({ do: "restore", key: ["figures", value] })}
          >
            {words.bringBack(label)}
          </button>
        ))}
      </p>
      <OtherValues part="abilities" />
      <OtherValues part="events" />
      <OtherValues part="rules" />
    </>
  );
}
