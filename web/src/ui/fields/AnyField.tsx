import type { JSX } from "preact";
import type { Key } from "../../engine/protocol";
import { idOf, listOf } from "../../scenario/values";
import { fields } from "../../state/outline";
import { say } from "../../words/language";
import { ChoiceField, SwitchField } from "./choices";
import { Field, played } from "./Field";
import { NumberField } from "./NumberField";

export const labelOf = (key: Key): string =>
  fields.value.get(idOf(key))?.words?.[0] ?? key.join(".");

/** Any value, under the engine's name for it. Most words can be changed only in the text. */
export function AnyField({ at }: { at: Key }): JSX.Element {
  const [value, label] = [played(at), labelOf(at)];
  if (typeof value === "number") return <NumberField at={at} label={label} />;
  if (typeof value === "boolean") return <SwitchField at={at} label={label} />;
  if (at[2] === "mastery") {
    return <ChoiceField at={at} label={label} options={Object.entries(say.value.levels)} />;
  }
  const words = fields.value.get(idOf(at))?.words?.[1] ?? listOf(value).join(", ");
  return (
    <Field at={at} label={label} kind="words">
      {(ties) => <output {...ties}>{words}</output>}
    </Field>
  );
}
