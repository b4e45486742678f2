/** The squares of a map in SVG, each one unit wide. */

import type { JSX } from "preact";
import type { Spot } from "../../engine/protocol";
import { widthOf } from "../../scenario/squares";

const square = ({ x, y }: Spot): string => `M${x} ${y}h1v1h-1z`;

/** By class: the signs that it draws, and its shape. Later ones lie over earlier ones. */
const SHAPES: Record<string, [RegExp, (at: Spot) => string]> = {
  floor: [/[^#]/, square],
  door: [/\+/, ({ x, y }) => `M${x + 0.1} ${y + 0.1}h.8v.8h-.8z`],
  start: [/G/, ({ x, y }) => `M${x + 0.5} ${y + 0.1}a.4 .4 0 1 0 .01 0z`],
  objective: [/\*/, ({ x, y }) => `M${x + 0.5} ${y + 0.08}l.42 .42l-.42 .42l-.42-.42z`],
  exit: [/X/, square],
  entrance: [/[1-9]/, square],
};

export function Tiles({ rows }: { rows: readonly string[] }): JSX.Element {
  const squares = rows.flatMap((row, y) => [...row].map((sign, x) => ({ x, y, sign })));
  const lettered = squares.filter(({ sign }) => !"#.+*".includes(sign));
  return (
    <g class="squares">
      <rect class="wall" width={widthOf(rows)} height={rows.length} />
      {Object.entries(SHAPES).map(([name, [signs, shape]]) => {
        const own = squares.filter(({ sign }) => signs.test(sign));
        return <path key={name} class={name} d={own.map(shape).join("")} />;
      })}
      {lettered.map(({ x, y, sign }) => (
        <text key={`${x} ${y}`} x={x + 0.5} y={y + 0.71} class={/[G1-9]/.test(sign) ? "" : "dark"}>
          {sign}
        </text>
      ))}
    </g>
  );
}

export function Thumbnail({ rows }: { rows: readonly string[] }): JSX.Element {
  return (
    <svg class="thumbnail" viewBox={`0 0 ${widthOf(rows)} ${rows.length}`} aria-hidden="true">
      <Tiles rows={rows} />
    </svg>
  );
}
