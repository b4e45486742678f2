import type { JSX } from "preact";
import type { Key } from "../../engine/protocol";
import { set } from "../../scenario/values";
import { edit, nameOf, written } from "../../state/outline";
import { Field } from "./Field";

interface Props {
  of: Key;
  which: "name" | "note";
  label: string;
}

/** A name or a note, in the page's language where the scenario has it in two. */
export function LabelField({ of, which, label }: Props): JSX.Element {
  const { key } = nameOf(of, which);
  const shared = {
    value: String(written(key) ?? ""),
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      edit(set(key, currentTarget.value)),
  };
  return (
    <Field at={key} label={label} kind="text">
      {(ties) =>
        which === "name" ? (
          <input {...ties} {...shared} type="text" placeholder={of.at(-1)} />
        ) : (
          <textarea {...ties} {...shared} rows={3} />
        )
      }
    </Field>
  );
}
