import type { JSX } from "preact";
import type { Key } from "../../engine/protocol";
import { idOf, listOf, set } from "../../scenario/values";
import { edit, fields, labelOf } from "../../state/outline";
import { say } from "../../words/language";
import { ChoiceField, SwitchField } from "./choices";
import { Field, played } from "./Field";
import { NumberField } from "./NumberField";
import { choicesAt, tableOptions } from "./options";
import { showField } from "./whereabouts";

/** Any value, under the engine's name for it. A list is changed in its own form. */
export function AnyField({ at, label = labelOf(at) }: { at: Key; label?: string }): JSX.Element {
  const [value, field] = [played(at), { at, label }];
  const options = at.at(-1) === "reactions" ? tableOptions() : choicesAt(at);
  if (typeof value === "number" || fields.value.get(idOf(at))?.bounds) {
    return <NumberField {...field} />;
  }
  if (typeof value === "boolean") return <SwitchField {...field} />;
  if (options.length > 0) {
    // Each kind has keys of its own.
    const become = (kind: string): void => edit(set(at.slice(0, -1), { kind }));
    return (
      <ChoiceField
        {...field}
        options={options}
        {...(at.at(-1) === "kind" && { onChoose: become })}
      />
    );
  }
  return (
    <Field {...field} kind="words">
      {(ties) => (
        <button {...ties} type="button" title={say.value.show} onClick={() => showField(at)}>
          {listOf(value).join(", ")}
        </button>
      )}
    </Field>
  );
}
