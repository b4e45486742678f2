import type { JSX } from "preact";
import { remove, set } from "../../scenario/values";
import { edit, namesIn, taskNames, written } from "../../state/outline";
import type { Words } from "../../words/en";
import { say } from "../../words/language";
import { ChoiceField, NamesField } from "../fields/choices";
import { Entry, IconButton, NewEntry, Panel } from "../fields/entries";
import { NumberField } from "../fields/NumberField";
import { placeOptions, typeOptions } from "../fields/options";

type TaskKey = keyof Words["task"];

/** The fields that each kind's form has. */
const FORMS: Record<string, TaskKey[]> = {
  take: ["count", "by"],
  destroy: ["type", "count"],
  reach: ["place", "by"],
  carry: ["from", "to", "by"],
  hold: ["place", "rounds"],
  escape: ["count", "place", "by"],
} satisfies Record<keyof Words["taskKinds"], TaskKey[]>;

function TaskField({ task, name }: { task: string; name: TaskKey }): JSX.Element {
  const field = { at: ["tasks", task, name], label: say.value.task[name] };
  if (name === "count" || name === "rounds") return <NumberField {...field} steps />;
  if (name === "by") return <NamesField {...field} options={typeOptions("griffon")} />;
  const options = name === "type" ? typeOptions("scorpion") : placeOptions();
  return <ChoiceField {...field} options={options} />;
}

function Task({ name, index }: { name: string; index: number }): JSX.Element {
  const at = ["tasks", name] as const;
  const form = FORMS[String(written([...at, "kind"])).toLowerCase()] ?? [];
  const become = (kind: string): void => {
    const kept: string[] = ["kind", ...(FORMS[kind] ?? [])];
    const idle = namesIn(...at).filter((key) => !kept.includes(key));
    edit(...idle.map((key) => remove([...at, key])), set([...at, "kind"], kind));
  };
  const names = taskNames.value.toSpliced(index, 1).toSpliced(index - 1, 0, name);
  const raise = (): void => edit({ do: "order", key: ["tasks"], names });
  return (
    <Entry
      at={at}
      tools={index > 0 && <IconButton icon="↑" label={say.value.earlier(name)} act={raise} />}
    >
      <ChoiceField
        at={[...at, "kind"]}
        label={say.value.kind}
        options={Object.entries(say.value.taskKinds)}
        onChoose={become}
      />
      {form.map((key) => (
        <TaskField key={key} task={name} name={key} />
      ))}
    </Entry>
  );
}

export function Tasks(): JSX.Element {
  return (
    <Panel title={say.value.tasks} about={say.value.tasksAbout}>
      {taskNames.value.map((name, index) => (
        <Task key={name} name={name} index={index} />
      ))}
      <NewEntry
        table="tasks"
        label={say.value.newTask}
        onAdd={(name) => edit(set(["tasks", name, "kind"], "reach"))}
      />
    </Panel>
  );
}
