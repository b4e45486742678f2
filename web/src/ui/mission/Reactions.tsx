/** The tables that the Virtual Player plays by. A list is always written anew as a whole. */

import type { JSX } from "preact";
import type { Table, Value } from "../../engine/protocol";
import { isTable, listOf, set } from "../../scenario/values";
import { edit, namesIn, written } from "../../state/outline";
import { say } from "../../words/language";
import { type Options, Select } from "../fields/choices";
import { Entry, IconButton, NewEntry, Panel } from "../fields/entries";
import { Problems, problemsAt } from "../fields/Field";
import { typeOptions } from "../fields/options";
import { ConditionForm } from "./ConditionForm";

const NEW_ROW: Table = { when: "always", move: "enemy", mode: "auto" };

function RowForm({ row, onChange }: { row: Table; onChange: (row: Table) => void }): JSX.Element {
  const [words, when] = [say.value, listOf(row.when).map(String)];
  const give = (key: string, value: Value): void => onChange({ ...row, [key]: value });
  const choices: [keyof typeof words.action, Options][] = [
    ["target", [...Object.entries(words.targets), ...typeOptions("griffon")]],
    ["move", Object.entries(words.moves)],
    ["mode", [["auto", words.autoMode], ...Object.entries(words.modes)]],
    ["ability", Object.entries(words.abilities)],
  ];
  return (
    <>
      {when.map((text, index) => (
        <div key={index} class="buttons condition">
          <ConditionForm text={text} onChange={(other) => give("when", when.with(index, other))} />
          {when.length > 1 && (
            <IconButton
              icon="×"
              label={words.remove(words.condition)}
              act={() => give("when", when.toSpliced(index, 1))}
            />
          )}
          {index === when.length - 1 && (
            <IconButton
              icon="+"
              label={words.addCondition}
              act={() => give("when", [...when, "enemy_in_reach"])}
            />
          )}
        </div>
      ))}
      <div class="action">
        {choices.map(([key, options]) => (
          <div key={key} class="field choice">
            <span aria-hidden="true">{words.action[key]}</span>
            <Select
              aria-label={words.action[key]}
              options={options}
              value={row[key] ?? options[0]?.[0]}
              onChoose={(word) => give(key, word)}
            />
          </div>
        ))}
        <label class="chip">
          <input
            type="checkbox"
            checked={String(row.sacrifice).toLowerCase() === "true"}
            onChange={({ currentTarget }) => give("sacrifice", currentTarget.checked)}
          />
          {words.sacrifices}
        </label>
      </div>
    </>
  );
}

function ReactionTable({ name }: { name: string }): JSX.Element {
  const [words, at] = [say.value, ["reactions", name] as const];
  const rows = listOf(written(at)).filter(isTable);
  const give = (changed: Table[]): void => edit(set(at, changed));
  return (
    <Entry at={at}>
      <details class="table-rows">
        <summary>{words.rows(rows.length)}</summary>
        {rows.map((row, index) => {
          const [title, others] = [words.row(index + 1), rows.toSpliced(index, 1)];
          const raise = (): void => give(others.toSpliced(index - 1, 0, row));
          const key = [...at, String(index + 1)];
          return (
            <section key={index} aria-label={title} data-key={key.join(".")}>
              <header>
                <h4>{title}</h4>
                {index > 0 && <IconButton icon="↑" label={words.earlier(title)} act={raise} />}
                <IconButton icon="×" label={words.remove(title)} act={() => give(others)} />
              </header>
              <RowForm row={row} onChange={(changed) => give(rows.with(index, changed))} />
              <Problems of={problemsAt(key, true)} />
            </section>
          );
        })}
        <button type="button" onClick={() => give([...rows, NEW_ROW])}>
          {words.addRow}
        </button>
      </details>
    </Entry>
  );
}

export function Reactions(): JSX.Element {
  return (
    <Panel title={say.value.tables} about={say.value.tablesAbout}>
      {namesIn("reactions").map((name) => (
        <ReactionTable key={name} name={name} />
      ))}
      <NewEntry
        table="reactions"
        label={say.value.newTable}
        onAdd={(name) => edit(set(["reactions", name], [NEW_ROW]))}
      />
    </Panel>
  );
}
