import type { JSX } from "preact";
import { figureName, namesIn } from "../../state/outline";
import { type FieldProps, Problems, problemsAt } from "../fields/Field";
import { NumberField } from "../fields/NumberField";
import { type Side, typesOf } from "../fields/options";

/** A number for each figure type of a side. */
export function Counts({ at, label, side }: FieldProps & { side: Side }): JSX.Element {
  return (
    <fieldset class={`rows counts ${side}`} data-key={at.join(".")}>
      <legend>{label}</legend>
      {[...new Set([...typesOf(side), ...namesIn(...at)])].map((type) => (
        <NumberField key={type} at={[...at, type]} label={figureName(type)} steps counts />
      ))}
      <Problems of={problemsAt(at, false)} />
    </fieldset>
  );
}
