/** One figure type, laid out as a card. */

import type { JSX } from "preact";
import { isUnder, remove, rename, set } from "../../scenario/values";
import { edit, figureName, namesIn, outline, written } from "../../state/outline";
import { say } from "../../words/language";
import { ChoiceField, SwitchField } from "../fields/choices";
import { IconButton } from "../fields/entries";
import { Problems, problemsAt } from "../fields/Field";
import { NumberField } from "../fields/NumberField";
import { NameInput, retitle } from "../fields/names";
import { choicesAt, SIDES, type Side, tableOptions } from "../fields/options";

/** Other files know a type by its key, so that follows only where the type is the file's own. */
function renameType(type: string, name: string): void {
  const [at, isOwn] = [["figures", type], outline.value?.own_types.includes(type)];
  edit(...retitle(at, name), ...(isOwn ? [rename(at, name)] : []));
}

/** Its figures cannot stay in the mission, so that is asked first. */
function removeType(type: string): void {
  const forces = SIDES.map((side) => ["forces", side, type]);
  const groups = namesIn("groups").map((group) => ["groups", group, "figures", type]);
  const counts = [...forces, ...groups].filter((key) => written(key) !== undefined);
  const fielded = counts.reduce((sum, key) => sum + Number(written(key)), 0);
  if (fielded > 0 && !confirm(say.value.reallyRemoveCard(figureName(type), fielded))) return;
  edit(...[["figures", type], ["reinforcements", type], ...counts].map(remove));
}

export function FigureCard({ type, side }: { type: string; side: Side }): JSX.Element {
  const [words, at] = [say.value, ["figures", type] as const];
  const guesses = outline.value?.stand_ins.filter((one) => isUnder(one.key, at)) ?? [];
  const number = (name: keyof typeof words.figure): JSX.Element => (
    <NumberField key={name} at={[...at, name]} label={words.figure[name]} />
  );
  return (
    <section class={`card ${side}`} aria-label={figureName(type)} data-key={at.join(".")}>
      <header>
        <NameInput at={at} shown={figureName(type)} onRename={(name) => renameType(type, name)} />
        <IconButton icon="×" label={words.remove(figureName(type))} act={() => removeType(type)} />
      </header>
      <Problems of={problemsAt(at, false)} />
      <div class="medals">{(["rank", "nv", "move"] as const).map(number)}</div>
      <div class="modes">
        <span />
        <small aria-hidden="true">{words.bonus}</small>
        <small aria-hidden="true">{words.mastery}</small>
        {outline.value?.vocabulary.modes.map(({ value: mode, label: name }) => (
          <div key={mode} class={mode}>
            <span aria-hidden="true">{name}</span>
            <NumberField at={[...at, "bonus", mode]} label={`${words.bonus}, ${name}`} />
            <ChoiceField
              at={[...at, "mastery", mode]}
              label={`${words.mastery}, ${name}`}
              options={choicesAt([...at, "mastery", mode])}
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
              options={tableOptions()}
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
