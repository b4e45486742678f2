/** The names of things, and the note of the mission. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Edit, Key } from "../../engine/protocol";
import { remove, set } from "../../scenario/values";
import { edit, nameOf, namesIn, outline, written } from "../../state/outline";
import { say } from "../../words/language";
import { Field } from "./Field";

export const tidy = (typed: string): string => typed.trim().normalize("NFC");

/** Whether a name would stand for something else than the entry `own` of a table. */
export function isTaken(table: string, name: string, own?: string): boolean {
  const { places, targets } = outline.value?.vocabulary ?? {};
  const reserved = { places, figures: targets }[table]?.map(({ value }) => value) ?? [];
  const others = ["*", ...reserved, ...namesIn(table).filter((other) => other !== own)];
  return others.some((other) => other.toLowerCase() === name.toLowerCase());
}

/** One name for both languages. */
export const retitle = (of: Key, name: string): Edit[] => [
  set([...of, "name"], name),
  ...(written([...of, "name_fr"]) === undefined ? [] : [remove([...of, "name_fr"])]),
];

interface NameProps {
  at: readonly [table: string, name: string];
  shown: string;
  onRename: (name: string) => void;
}

/** It takes effect when it is left, since every use of the name has to follow. */
export function NameInput({ at: [table, own], shown, onRename }: NameProps): JSX.Element {
  const [typed, setTyped] = useState<string | undefined>(undefined);
  const name = tidy(typed ?? shown);
  const isRefused = name !== shown && isTaken(table, name, own);
  const finish = (): void => {
    if (name !== "" && name !== shown && !isRefused) onRename(name);
    if (!isRefused) setTyped(undefined);
  };
  return (
    <span class="naming">
      <input
        type="text"
        class="name"
        title={say.value.rename}
        aria-label={say.value.nameOf(shown)}
        aria-invalid={isRefused}
        value={typed ?? shown}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onBlur={finish}
        onKeyDown={({ key }) => {
          if (key === "Enter") finish();
          if (key === "Escape") setTyped(undefined);
        }}
      />
      {isRefused && <small class="error">{say.value.nameTaken}</small>}
    </span>
  );
}

export function MissionName(): JSX.Element {
  const { key } = nameOf([]);
  return (
    <Field at={["name"]} label={say.value.missionName} kind="text">
      {(ties) => (
        <input
          {...ties}
          type="text"
          value={String(written(key) ?? "")}
          onInput={({ currentTarget }) => edit(...retitle([], currentTarget.value))}
        />
      )}
    </Field>
  );
}

/** In the page's language, where the scenario has it in two. */
export function MissionNote(): JSX.Element {
  const { key } = nameOf([], "note");
  return (
    <Field at={key} label={say.value.note} kind="text">
      {(ties) => (
        <textarea
          {...ties}
          rows={3}
          value={String(written(key) ?? "")}
          onInput={({ currentTarget }) => edit(set(key, currentTarget.value))}
        />
      )}
    </Field>
  );
}
