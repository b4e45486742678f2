import type { JSX } from "preact";
import type { ConditionPieces } from "../../engine/protocol";
import { outline } from "../../state/outline";
import { say } from "../../words/language";
import { asNamed, Select } from "../fields/choices";
import { typeOptions } from "../fields/options";

interface Props {
  /** A text, if the engine cannot read it. */
  of: ConditionPieces | string;
  onChange: (condition: ConditionPieces) => void;
}

export function ConditionForm({ of, onChange }: Props): JSX.Element {
  const [words, types] = [say.value, typeOptions("scorpion")];
  const { conditions = [], relations = [] } = outline.value?.vocabulary ?? {};
  const condition: ConditionPieces = typeof of === "object" ? of : { negated: false, subject: of };
  const give = (changes: Partial<ConditionPieces>): void => onChange({ ...condition, ...changes });
  const become = (subject: string): void => {
    const fresh = conditions.find(({ value }) => value.subject === subject)?.value;
    const figure = fresh?.figure !== undefined && { figure: types[0]?.[0] ?? "" };
    if (fresh) onChange({ ...fresh, ...figure, negated: condition.negated });
  };
  return (
    <>
      <label class="chip">
        <input
          type="checkbox"
          checked={condition.negated}
          onChange={({ currentTarget }) => give({ negated: currentTarget.checked })}
        />
        {words.not}
      </label>
      <Select
        aria-label={words.condition}
        options={conditions.map(({ value, label }) => [value.subject, label])}
        value={condition.subject}
        onChoose={become}
      />
      {condition.figure !== undefined && (
        <Select
          aria-label={words.figureType}
          options={types}
          value={condition.figure}
          onChoose={(figure) => give({ figure })}
        />
      )}
      {condition.relation !== undefined && (
        <>
          <Select
            aria-label={words.relation}
            options={asNamed(relations)}
            value={condition.relation}
            onChoose={(relation) => give({ relation })}
          />
          <input
            type="number"
            required
            min={0}
            max={999}
            aria-label={words.number}
            value={condition.number}
            onChange={({ currentTarget: input }) =>
              input.reportValidity() && give({ number: input.valueAsNumber })
            }
          />
        </>
      )}
    </>
  );
}
