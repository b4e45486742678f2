import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { idOf, remove, set } from "../../scenario/values";
import { edit, fields } from "../../state/outline";
import { say } from "../../words/language";
import { Field, type FieldProps, played } from "./Field";

interface Props extends FieldProps {
  /** With buttons for one more and one less. */
  steps?: boolean;
  /** A number of figures: none is 0, and is not written down. */
  counts?: boolean;
  /** For a key whose default the scenario's reading does not give. */
  otherwise?: number | undefined;
  onChanged?: () => void;
}

export function NumberField(props: Props): JSX.Element {
  const { at, label, steps, counts, otherwise, onChanged } = props;
  /** What is not stored yet: a `-`, or the 1 that is left of 12 on the way to an empty field. */
  const [typed, setTyped] = useState<string | undefined>(undefined);
  const value = played(at) ?? (counts ? 0 : otherwise);
  const [least, most] = fields.value.get(idOf(at))?.bounds ?? [counts ? 0 : undefined];
  const give = (number: number): void => {
    edit(counts && number === 0 ? remove(at) : set(at, number));
    onChanged?.();
  };
  const stepper = (by: 1 | -1): JSX.Element | undefined => {
    const next = Number(value ?? 0) + by;
    const isPast = by > 0 ? next > (most ?? next) : next < (least ?? next);
    return (
      <button
        type="button"
        tabIndex={-1}
        disabled={isPast}
        aria-label={by > 0 ? say.value.more(label) : say.value.less(label)}
        onClick={() => give(next)}
      >
        {by > 0 ? "+" : "−"}
      </button>
    );
  };
  return (
    <Field at={at} label={label} kind="number">
      {(ties) => (
        <>
          {steps && stepper(-1)}
          <input
            {...ties}
            type="number"
            min={least}
            max={most}
            value={typed ?? String(value ?? "")}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={({ currentTarget: { value, valueAsNumber }, inputType }) => {
              const isWhole = Number.isFinite(valueAsNumber) && !inputType?.startsWith("delete");
              setTyped(isWhole ? undefined : value);
              if (isWhole) give(valueAsNumber);
            }}
            onChange={({ currentTarget: { valueAsNumber } }) => {
              if (typed !== undefined && Number.isFinite(valueAsNumber)) give(valueAsNumber);
              setTyped(undefined);
            }}
            onBlur={() => setTyped(undefined)}
          />
          {steps && stepper(1)}
        </>
      )}
    </Field>
  );
}
