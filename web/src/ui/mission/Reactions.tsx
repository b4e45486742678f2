/** The tables that the Virtual Player plays by. A list is always given as a whole. */

import type { JSX } from "preact";
import type { ConditionPieces, Table, Value } from "../../engine/protocol";
import { isTable, listOf, set } from "../../scenario/values";
import { edit, namesIn, outline, written } from "../../state/outline";
import { say } from "../../words/language";
import { type Options, Select } from "../fields/choices";
import { Entry, IconButton, NewEntry, Panel } from "../fields/entries";
import { Problems, problemsAt } from "../fields/Field";
import { optionsOf, tableName, typeOptions } from "../fields/options";
import { ConditionForm } from "./ConditionForm";

const plain = (subject: string): Value => ({ negated: false, subject });
const NEW_ROW: Table = { when: plain("always"), move: "enemy", mode: "auto" };

function RowForm({ row, onChange }: { row: Table; onChange: (row: Table) => void }): JSX.Element {
  const [words, when] = [say.value, listOf(row.when)];
  const { targets, headings, modes = [], auto_mode, abilities } = outline.value?.vocabulary ?? {};
  const give = (key: string, value: Value): void => onChange({ ...row, [key]: value });
  const ask = (all: Value[]): void => give("when", all.length === 1 && all[0] ? all[0] : all);
  const choices: [keyof typeof words.action, Options][] = [
    ["target", [...optionsOf(targets), ...typeOptions("griffon")]],
    ["move", optionsOf(headings)],
    ["mode", optionsOf(auto_mode && [auto_mode, ...modes])],
    ["ability", optionsOf(abilities)],
  ];
  return (
    <>
      {when.map((one, index) => (
        <div key={index} class="buttons condition">
          <ConditionForm
            of={one as ConditionPieces | string}
            onChange={(other) => ask(when.with(index, other))}
          />
          {when.length > 1 && (
            <IconButton
              icon="×"
              label={words.remove(words.condition)}
              act={() => ask(when.toSpliced(index, 1))}
            />
          )}
          {index === when.length - 1 && (
            <IconButton
              icon="+"
              label={words.addCondition}
              act={() => ask([...when, plain("enemy_in_reach")])}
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
    <Entry at={at} shown={tableName(name)}>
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
      {namesIn("reactions").map((name, index) => (
        <ReactionTable key={index} name={name} />
      ))}
      <NewEntry
        table="reactions"
        label={say.value.newTable}
        onAdd={(name) => edit(set(["reactions", name], [NEW_ROW]))}
      />
    </Panel>
  );
}
