/** Fields that offer a choice: one word, several names, or yes and no. */

import type { JSX } from "preact";
import type { Value } from "../../engine/protocol";
import { listOf, remove, set } from "../../scenario/values";
import { edit, figureName, written } from "../../state/outline";
import { say } from "../../words/language";
import { Field, type FieldProps, Problems, played, problemsAt, type Ties } from "./Field";

/** Each word as a file has it, and as it is shown. */
export type Options = (readonly [word: string, shown: string])[];

export const asNamed = (names: string[]): Options => names.map((name) => [name, name]);

/** Files may write a word in any letter case. One that is no option is shown as it is. */
function among(options: Options, value: Value): string {
  const words = options.map(([word]) => word);
  const text = String(value);
  const alike = words.find((word) => word.toLowerCase() === text.trim().toLowerCase());
  return words.includes(text) ? text : (alike ?? text);
}

function including(options: Options, chosen: string[]): Options {
  const strays = chosen.filter((one) => !options.some(([word]) => word === one));
  return [...options, ...strays.map((word) => [word, figureName(word)] as const)];
}

interface SelectProps extends Partial<Ties> {
  options: Options;
  value: Value | undefined;
  required?: boolean;
  "aria-label"?: string;
  onChoose: (word: string) => void;
}

export function Select({ options, value, onChoose, ...rest }: SelectProps): JSX.Element {
  const chosen = among(options, value ?? "");
  return (
    <select
      {...rest}
      value={chosen}
      onChange={({ currentTarget }) => {
        const word = currentTarget.value;
        // A choice that is declined renders nothing anew, and must not stay shown.
        currentTarget.value = chosen;
        onChoose(word);
      }}
    >
      {including(options, [chosen]).map(([word, shown]) => (
        <option key={word} value={word}>
          {shown || say.value.choose}
        </option>
      ))}
    </select>
  );
}

interface ChoiceProps extends FieldProps {
  options: Options;
  /** What it means to leave the key out, if it may be. */
  unset?: string;
  onChoose?: (word: string) => void;
}

export function ChoiceField({ at, label, options, unset, onChoose }: ChoiceProps): JSX.Element {
  return (
    <Field at={at} label={label} kind="choice">
      {(ties) => (
        <Select
          {...ties}
          options={unset ? [["", unset], ...options] : options}
          value={unset ? written(at) : played(at)}
          onChoose={onChoose ?? ((word) => edit(word ? set(at, word) : remove(at)))}
        />
      )}
    </Field>
  );
}

export function SwitchField({ at, label }: FieldProps): JSX.Element {
  return (
    <Field at={at} label={label} kind="switch">
      {(ties) => (
        <input
          {...ties}
          type="checkbox"
          checked={String(played(at)).toLowerCase() !== "false"}
          onChange={({ currentTarget }) => edit(set(at, currentTarget.checked))}
        />
      )}
    </Field>
  );
}

interface NamesProps extends FieldProps {
  options: Options;
  /** What to do, while there is nothing to tick. */
  none?: string;
}

export function NamesField({ at, label, options, none }: NamesProps): JSX.Element {
  const chosen = listOf(written(at)).map((name) => among(options, name));
  const all = including(options, chosen);
  const toggle = (name: string): void => {
    const names = chosen.includes(name) ? chosen.filter((one) => one !== name) : [...chosen, name];
    edit(names.length > 0 ? set(at, names) : remove(at));
  };
  return (
    <fieldset class="names" data-key={at.join(".")}>
      <legend>{label}</legend>
      {all.length === 0 && <small class="quiet">{none}</small>}
      {all.map(([name, shown]) => (
        <label key={name} class="chip">
          <input type="checkbox" checked={chosen.includes(name)} onChange={() => toggle(name)} />
          {shown}
        </label>
      ))}
      <Problems of={problemsAt(at, true)} />
    </fieldset>
  );
}
