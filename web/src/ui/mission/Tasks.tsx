import type { JSX } from "preact";
import type { TaskField } from "../../engine/protocol";
import { set } from "../../scenario/values";
import { edit, outline, taskNames, written } from "../../state/outline";
import { say } from "../../words/language";
import { ChoiceField, NamesField } from "../fields/choices";
import { Entry, IconButton, NewEntry, Panel } from "../fields/entries";
import { NumberField } from "../fields/NumberField";
import { optionsOf, placeOptions, typeOptions } from "../fields/options";

function FieldOfTask({ task, of }: { task: string; of: TaskField }): JSX.Element {
  const field = { at: ["tasks", task, of.name], label: of.label };
  if (of.holds === "number") return <NumberField {...field} steps />;
  if (of.holds === "griffons") return <NamesField {...field} options={typeOptions("griffon")} />;
  const options = of.holds === "place" ? placeOptions() : typeOptions("scorpion");
  return <ChoiceField {...field} options={options} />;
}

function Task({ name, index }: { name: string; index: number }): JSX.Element {
  const [at, forms] = [["tasks", name] as const, outline.value?.vocabulary.tasks ?? []];
  const fieldsOf = (kind: string): TaskField[] =>
    forms.find((form) => form.kind.value === kind.trim().toLowerCase())?.fields ?? [];
  const become = (kind: string): void => {
    const kept = fieldsOf(kind).map((field) => [field.name, written([...at, field.name])]);
    edit(set(at, { kind, ...Object.fromEntries(kept.filter(([, value]) => value !== undefined)) }));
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
        options={optionsOf(forms.map((form) => form.kind))}
        onChoose={become}
      />
      {fieldsOf(String(written([...at, "kind"]))).map((field) => (
        <FieldOfTask key={field.name} task={name} of={field} />
      ))}
    </Entry>
  );
}

export function Tasks(): JSX.Element {
  return (
    <Panel title={say.value.tasks} about={say.value.tasksAbout}>
      {taskNames.value.map((name, index) => (
        <Task key={index} name={name} index={index} />
      ))}
      <NewEntry
        table="tasks"
        label={say.value.newTask}
        onAdd={(name) => edit(set(["tasks", name, "kind"], "reach"))}
      />
    </Panel>
  );
}
