/** What lies over the squares: rulers, places, locks, and the squares that a problem is about. */

import type { JSX } from "preact";
import type { Corners } from "../../engine/protocol";
import { only, upright } from "../../scenario/squares";
import { namesIn, outline } from "../../state/outline";
import { isError } from "../fields/Field";
import { columns, doorAt, type Marking, partsOf, tool } from "./drawing";

export function Frame({ around, kind }: { around: Corners; kind: string }): JSX.Element {
  const {
    from: { x, y },
    to: last,
  } = upright(around);
  return <rect class={kind} x={x} y={y} width={last.x - x + 1} height={last.y - y + 1} />;
}

export function Rulers({ width, height }: { width: number; height: number }): JSX.Element {
  const upTo = (length: number): number[] => [...Array(length).keys()];
  const lines = [
    ...upTo(width + 1).map((x) => `M${x} 0V${height}`),
    ...upTo(height + 1).map((y) => `M0 ${y}H${width}`),
  ];
  return (
    <g class="rulers">
      <path d={lines.join("")} />
      {upTo(width).map((x) => (
        <text key={`x${x}`} x={x + 0.5} y={-0.28}>
          {columns.value[x]}
        </text>
      ))}
      {upTo(height).map((y) => (
        <text key={`y${y}`} x={-0.5} y={y + 0.67}>
          {y + 1}
        </text>
      ))}
    </g>
  );
}

function Marked({ table, name }: { table: Marking; name: string }): JSX.Element {
  const now = tool.value;
  const isPicked = "table" in now && now.table === table && now.name === name;
  const parts = partsOf(table, name)
    .filter((part) => typeof part === "object")
    .flatMap((part) => (table === "locks" && doorAt(part.from)?.map(only)) || [part])
    .map((part) => ({ rectangle: part, ...upright(part).from }));
  return (
    <g class={`${table} ${isPicked ? "picked" : ""}`}>
      {parts.map(({ rectangle, x, y }, index) => (
        <g key={index}>
          <Frame around={rectangle} kind="area" />
          {table === "locks" ? (
            <path d={`M${x + 0.28} ${y + 0.46}h.44v.34h-.44zm.09 0v-.12a.13 .13 0 0 1 .26 0v.12`} />
          ) : (
            <text x={x + 0.1} y={y + 0.45}>
              {name}
            </text>
          )}
        </g>
      ))}
    </g>
  );
}

export function Marks(): JSX.Element {
  const { errors = [], warnings = [] } = outline.value ?? {};
  return (
    <g>
      {(["places", "locks"] as const).flatMap((table) =>
        namesIn(table).map((name) => <Marked key={table + name} table={table} name={name} />),
      )}
      {[...errors, ...warnings].map((problem) => {
        const at = problem.spot;
        const kind = isError(problem) ? "at-fault" : "at-fault warned";
        return at && <Frame key={problem.message} around={only(at)} kind={kind} />;
      })}
    </g>
  );
}
