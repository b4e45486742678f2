/** How a file writes a map, its squares and its rectangles. What they mean is the engine's affair. */

export interface Square {
  x: number;
  y: number;
}

/** Two opposite corners. */
export type Rectangle = readonly [Square, Square];

export const WALL = "#";
export const DOOR = "+";

export const rowsOf = (map: string): string[] =>
  map
    .split("\n")
    .map((row) => row.trim().toUpperCase())
    .filter((row) => row !== "");

export const mapOf = (rows: readonly string[]): string => rows.map((row) => `${row}\n`).join("");

export const widthOf = (rows: readonly string[]): number =>
  rows.reduce((most, row) => Math.max(most, row.length), 0);

export const signAt = (rows: readonly string[], { x, y }: Square): string => rows[y]?.[x] ?? WALL;

export const columnName = (x: number): string =>
  (x < 26 ? "" : columnName(Math.floor(x / 26) - 1)) + String.fromCharCode(65 + (x % 26));

export const squareName = ({ x, y }: Square): string => `${columnName(x)}${y + 1}`;

export function squareNamed(name: string): Square | undefined {
  const [, column, row] = /^([A-Z]{1,2})(\d{1,3})$/.exec(name.trim().toUpperCase()) ?? [];
  if (!column) return undefined;
  const x = [...column].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { x: x - 1, y: Number(row) - 1 };
}

/** With the top left corner first. */
export const upright = ([a, b]: Rectangle): Rectangle => [
  { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y) },
  { x: Math.max(a.x, b.x), y: Math.max(a.y, b.y) },
];

export const rectangleName = (rectangle: Rectangle): string =>
  [...new Set(upright(rectangle).map(squareName))].join(":");

export function rectangleNamed(name: string): Rectangle | undefined {
  const corners = name.split(":").map(squareNamed);
  const [first, last] = [corners[0], corners.at(-1)];
  return first && last && upright([first, last]);
}

export function holds(rectangle: Rectangle, { x, y }: Square): boolean {
  const [first, last] = upright(rectangle);
  return first.x <= x && x <= last.x && first.y <= y && y <= last.y;
}

/** The squares that a finger has passed over, when it moves faster than it is heard. */
export function line(from: Square, to: Square): Square[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / steps),
    y: Math.round(from.y + ((to.y - from.y) * step) / steps),
  }));
}

export const drawn = (width: number, height: number, sign: (at: Square) => string): string[] =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => sign({ x, y })).join(""),
  );

export const painted = (rows: readonly string[], sign: string, area: Rectangle[]): string[] =>
  drawn(widthOf(rows), rows.length, (at) =>
    area.some((part) => holds(part, at)) ? sign : signAt(rows, at),
  );
