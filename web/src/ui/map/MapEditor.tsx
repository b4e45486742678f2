/** The map with its tools, and the places and locks that are marked on it. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { widthOf } from "../../scenario/squares";
import { rename, set } from "../../scenario/values";
import { edit, namesIn } from "../../state/outline";
import { say } from "../../words/language";
import { asNamed, Select } from "../fields/choices";
import { NewEntry, Panel, RemoveButton } from "../fields/entries";
import { Problems, problemsAt } from "../fields/Field";
import { NameInput } from "../fields/names";
import { Board } from "./Board";
import {
  columns,
  type Marking,
  nameOf,
  partsOf,
  pick,
  resize,
  rows,
  stroke,
  type Tool,
  tool,
  zoom,
} from "./drawing";
import { Thumbnail } from "./Tiles";

const SIGNS = ["#", ".", "+", "G", "*", "X", "1"] as const;
const LARGE_SQUARE_PX = 34;

function ToolChip({ is, children }: { is: Tool; children: ComponentChildren }): JSX.Element {
  const isPicked = JSON.stringify(is) === JSON.stringify(tool.value);
  return (
    <label class="chip">
      <input type="radio" name="tool" checked={isPicked} onChange={() => pick(is)} />
      {children}
    </label>
  );
}

function Palette(): JSX.Element {
  const [entrance, setEntrance] = useState("1");
  return (
    <fieldset class="palette">
      <legend class="unseen">{say.value.tools}</legend>
      {SIGNS.map((kind) => {
        const sign = kind === "1" ? entrance : kind;
        return (
          <ToolChip key={kind} is={{ sign }}>
            <Thumbnail rows={[sign]} />
            {say.value.signs[kind]}
          </ToolChip>
        );
      })}
      <Select
        aria-label={say.value.entranceNumber}
        options={asNamed([..."123456789"])}
        value={entrance}
        onChoose={(sign) => {
          setEntrance(sign);
          pick({ sign });
        }}
      />
    </fieldset>
  );
}

function Side(props: { label: string; length: number; give: (to: number) => void }): JSX.Element {
  return (
    <label class="side-length">
      {props.label}
      <input
        type="number"
        required
        min={1}
        max={columns.value.length}
        value={props.length}
        onChange={({ currentTarget: input }) =>
          input.reportValidity() && props.give(input.valueAsNumber)
        }
      />
    </label>
  );
}

function Strokes(): JSX.Element {
  const [width, height] = [widthOf(rows.value), rows.value.length];
  return (
    <fieldset class="palette">
      <legend class="unseen">{say.value.strokes}</legend>
      {(["brush", "rectangle"] as const).map((one) => (
        <label key={one} class="chip">
          <input
            type="radio"
            name="stroke"
            checked={stroke.value === one}
            onChange={() => {
              stroke.value = one;
            }}
          />
          {say.value.stroke[one]}
        </label>
      ))}
      <label class="chip">
        <input
          type="checkbox"
          checked={zoom.value !== undefined}
          onChange={({ currentTarget }) => {
            zoom.value = currentTarget.checked ? LARGE_SQUARE_PX : undefined;
          }}
        />
        {say.value.enlarge}
      </label>
      <span class="buttons">
        <Side label={say.value.width} length={width} give={(to) => resize(to, height || 1)} />
        <Side label={say.value.height} length={height} give={(to) => resize(width || 1, to)} />
      </span>
    </fieldset>
  );
}

function Markings({ table, fresh }: { table: Marking; fresh: string }): JSX.Element {
  return (
    <Panel title={say.value[table]} about={say.value[`${table}About`]}>
      <ul class="list">
        {namesIn(table).map((name, index) => (
          <li key={index} class="marking" data-key={`${table}.${name}`}>
            <ToolChip is={{ table, name }}>
              {say.value.mark}
              <span class="unseen"> {name}</span>
            </ToolChip>
            <NameInput
              at={[table, name]}
              shown={name}
              onRename={(other) => {
                const isPicked = "name" in tool.value && tool.value.name === name;
                edit(rename([table, name], other));
                if (isPicked) pick({ table, name: other });
              }}
            />
            <RemoveButton at={[table, name]} name={name} />
            <small class="quiet">
              {partsOf(table, name)
                .map((part) => (typeof part === "object" ? nameOf(part) : part))
                .join(", ")}
            </small>
            <Problems of={problemsAt([table, name], true)} />
          </li>
        ))}
      </ul>
      <NewEntry
        table={table}
        label={fresh}
        onAdd={(name) => {
          edit(set([table, name], []));
          pick({ table, name });
        }}
      />
    </Panel>
  );
}

export function MapEditor(): JSX.Element {
  return (
    <div class="map-page">
      <section class="panel" data-key="board">
        <Palette />
        <Strokes />
        <Board />
        <Problems of={problemsAt(["board"], true)} />
      </section>
      <aside>
        <Markings table="places" fresh={say.value.newPlace} />
        <Markings table="locks" fresh={say.value.newLock} />
      </aside>
    </div>
  );
}
