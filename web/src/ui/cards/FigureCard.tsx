/** One figure type, laid out as a card. */

import type { JSX } from "preact";
import { isUnder, remove, set } from "../../scenario/values";
import { edit, figureName, namesIn, outline } from "../../state/outline";
import { say } from "../../words/language";
import { asNamed, ChoiceField, SwitchField } from "../fields/choices";
import { IconButton } from "../fields/entries";
import { Problems, problemsAt } from "../fields/Field";
import { LabelField } from "../fields/LabelField";
import { NumberField } from "../fields/NumberField";
import { SIDES, type Side } from "../fields/options";

export function FigureCard({ type, side }: { type: string; side: Side }): JSX.Element {
  const [words, at] = [say.value, ["figures", type]];
  const guesses = outline.value?.stand_ins.filter((one) => isUnder(one.key, at)) ?? [];
  const number = (name: keyof typeof words.figure): JSX.Element => (
    <NumberField key={name} at={[...at, name]} label={words.figure[name]} />
  );
  const traces = [["reinforcements", type], ...SIDES.map((one) => ["forces", one, type]), at];
  return (
    <section class={`card ${side}`} aria-label={figureName(type)} data-key={at.join(".")}>
      <header>
        <LabelField of={at} which="name" label={words.name} />
        <IconButton
          icon="×"
          label={words.remove(figureName(type))}
          act={() => edit(...traces.map(remove))}
        />
      </header>
      <Problems of={problemsAt(at, false)} />
      <div class="medals">{(["rank", "nv", "move"] as const).map(number)}</div>
      <div class="modes">
        <span />
        <small aria-hidden="true">{words.bonus}</small>
        <small aria-hidden="true">{words.mastery}</small>
        {Object.entries(words.modes).map(([mode, name]) => (
          <div key={mode} class={mode}>
            <span aria-hidden="true">{name}</span>
            <NumberField at={[...at, "bonus", mode]} label={`${words.bonus}, ${name}`} />
            <ChoiceField
              at={[...at, "mastery", mode]}
              label={`${words.mastery}, ${name}`}
              options={Object.entries(words.levels)}
            />
          </div>
        ))}
      </div>
      <div class="traits">{(["range", "size", "charge", "sacrifice"] as const).map(number)}</div>
      <div class="rows">
        <SwitchField at={[...at, "opens_doors"]} label={words.opensDoors} />
        {side === "scorpion" && (
          <>
            <ChoiceField
              at={[...at, "reactions"]}
              label={words.reactions}
              options={asNamed(namesIn("reactions"))}
            />
            <NumberField at={["reinforcements", type]} label={words.reinforcement} otherwise={0} />
          </>
        )}
      </div>
      {guesses.length > 0 && (
        <button
          type="button"
          class="confirm-all"
          onClick={() => edit(...guesses.map(({ key, value }) => set(key, value)))}
        >
          ✓ {words.confirmCard}
        </button>
      )}
    </section>
  );
}
