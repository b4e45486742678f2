import type { JSX } from "preact";
import {
  type Condition,
  conditionOf,
  conditionText,
  QUANTITIES,
  RELATIONS,
} from "../../scenario/condition";
import { say } from "../../words/language";
import { asNamed, Select } from "../fields/choices";
import { typeOptions } from "../fields/options";

interface Props {
  text: string;
  onChange: (text: string) => void;
}

export function ConditionForm({ text, onChange }: Props): JSX.Element {
  const [words, condition, types] = [say.value, conditionOf(text), typeOptions("scorpion")];
  const give = (changes: Partial<Condition>): void =>
    onChange(conditionText({ ...condition, ...changes }));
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
        options={Object.entries(words.conditions)}
        value={condition.subject}
        onChoose={(subject) =>
          give({ subject, operand: (subject === "is" && types[0]?.[0]) || "1" })
        }
      />
      {condition.subject === "is" && (
        <Select
          aria-label={words.task.type}
          options={types}
          value={condition.operand}
          onChoose={(operand) => give({ operand })}
        />
      )}
      {QUANTITIES.includes(condition.subject) && (
        <>
          <Select
            aria-label={words.relation}
            options={asNamed(RELATIONS)}
            value={condition.relation}
            onChoose={(relation) => give({ relation })}
          />
          <input
            type="number"
            aria-label={words.number}
            value={condition.operand}
            onInput={({ currentTarget }) => give({ operand: currentTarget.value })}
          />
        </>
      )}
    </>
  );
}
