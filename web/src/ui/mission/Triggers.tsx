import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { remove, set } from "../../scenario/values";
import { edit, namesIn, taskNames, written } from "../../state/outline";
import { say } from "../../words/language";
import { asNamed, ChoiceField, NamesField, Select } from "../fields/choices";
import { Entry, NewEntry, Panel } from "../fields/entries";
import type { FieldProps } from "../fields/Field";
import { NumberField } from "../fields/NumberField";
import { placeOptions } from "../fields/options";

const MOMENTS = ["round", "task", "enters"] as const;

function Trigger({ name }: { name: string }): JSX.Element {
  const [words, id] = [say.value, useId()];
  const at = (key: string): string[] => ["triggers", name, key];
  const field = (key: keyof typeof words.trigger): FieldProps => ({
    at: at(key),
    label: words.trigger[key],
  });
  const moment = MOMENTS.find((one) => written(at(one)) !== undefined);
  const become = (chosen: string): void => {
    const first = { task: taskNames.value[0] ?? "", enters: placeOptions()[0]?.[0] ?? "" }[chosen];
    const idle = [...MOMENTS, "wounds"].filter((key) => written(at(key)) !== undefined);
    edit(...idle.map(at).map(remove), set(at(chosen), first ?? 1));
  };
  return (
    <Entry at={["triggers", name]}>
      <div class="field choice">
        <label for={id}>{words.moment}</label>
        <Select id={id} options={Object.entries(words.moments)} value={moment} onChoose={become} />
      </div>
      {moment === "round" && <NumberField {...field("round")} steps />}
      {moment === "task" && <ChoiceField {...field("task")} options={asNamed(taskNames.value)} />}
      {moment === "enters" && <ChoiceField {...field("enters")} options={placeOptions()} />}
      <NumberField {...field("threshold")} steps />
      {moment === "enters" && <NumberField {...field("wounds")} steps counts />}
      <NamesField {...field("unlock")} options={asNamed(namesIn("locks"))} none={words.noLock} />
      <NamesField {...field("bring")} options={asNamed(namesIn("groups"))} none={words.noGroup} />
    </Entry>
  );
}

export function Triggers(): JSX.Element {
  return (
    <Panel title={say.value.triggers} about={say.value.triggersAbout}>
      {namesIn("triggers").map((name, index) => (
        <Trigger key={index} name={name} />
      ))}
      <NewEntry
        table="triggers"
        label={say.value.newTrigger}
        onAdd={(name) => edit(set(["triggers", name, "round"], 1))}
      />
    </Panel>
  );
}
