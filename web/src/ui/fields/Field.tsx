/** What every field of a form has: its label, its stand-in mark and its errors. */

import { computed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import type { Key, Problem, Value } from "../../engine/protocol";
import { idOf, isUnder, set } from "../../scenario/values";
import { edit, fields, outline, written } from "../../state/outline";
import { say } from "../../words/language";
import { OwnMark } from "./OwnMark";

export interface FieldProps {
  at: Key;
  label: string;
}

export const standIns = computed(
  () => new Map(outline.value?.stand_ins.map((one) => [idOf(one.key), one])),
);

/** What a file says of a key, or else its default. */
export function played(key: Key): Value | undefined {
  const field = fields.value.get(idOf(key));
  return written(key) ?? (field?.is_default ? field.value : undefined);
}

/** Those about a key itself or, with `within`, about anything inside it too. */
export function problemsAt(key: Key, within: boolean): Problem[] {
  const { errors = [], warnings = [] } = outline.value ?? {};
  const isHere = ({ parts, variant }: Problem): boolean =>
    !variant && isUnder(parts, key) && (within || parts.length === key.length);
  return [...errors, ...warnings].filter(isHere);
}

export const isError = (problem: Problem): boolean => !!outline.value?.errors.includes(problem);

/** In the words of the forms, where it has them. */
export const Wording = ({ form, message, help }: Problem): JSX.Element => (
  <>
    {form ?? message} {!form && help && <small>{help}</small>}
  </>
);

interface ProblemsProps {
  of: Problem[];
  /** That of their field, for layouts in which they cannot stand beside it. */
  label?: string;
  id?: string;
}

export function Problems({ of, label, id }: ProblemsProps): JSX.Element | null {
  if (of.length === 0) return null;
  return (
    <div class="field-problems" id={id}>
      {of.map((problem) => (
        <p key={problem.message} class={isError(problem) ? "error" : "warning"}>
          {label && <b class="whose">{label}. </b>}
          <Wording {...problem} />
        </p>
      ))}
    </div>
  );
}

/** The attributes that tie a control to its label and to its errors. */
export interface Ties {
  id: string;
  "aria-invalid": boolean;
  "aria-describedby": string;
}

interface Props extends FieldProps {
  kind: "number" | "choice" | "text" | "switch" | "words";
  children: (ties: Ties) => ComponentChildren;
}

export function Field({ at, label, kind, children }: Props): JSX.Element {
  const id = useId();
  const [standIn, problems] = [standIns.value.get(idOf(at)), problemsAt(at, true)];
  const ties = { id, "aria-invalid": problems.some(isError), "aria-describedby": `${id}-why` };
  return (
    <>
      <div class={`field ${kind} ${standIn ? "stand-in" : ""}`} data-key={at.join(".")}>
        <label for={id}>{label}</label>
        <span class="control">
          {children(ties)}
          <OwnMark at={at} />
          {standIn && (
            <button
              type="button"
              class="confirm"
              title={`${say.value.standIn}. ${say.value.confirm(label)}`}
              aria-label={`${say.value.standIn}. ${say.value.confirm(label)}`}
              onClick={() => {
                edit(set(at, standIn.value));
                document.getElementById(id)?.focus();
              }}
            >
              ✓
            </button>
          )}
        </span>
      </div>
      <Problems of={problems} label={label} id={`${id}-why`} />
    </>
  );
}
