/** The geometry of drawing. How a file writes squares, and what they mean, is the engine's affair. */

import type { Corners, Spot } from "../engine/protocol";

export const WALL = "#";

/** Of a map as the engine has tidied it. */
export const rowsOf = (map: string): string[] => map.split("\n").slice(0, -1);

export const mapOf = (rows: readonly string[]): string => rows.map((row) => `${row}\n`).join("");

export const widthOf = (rows: readonly string[]): number =>
  rows.reduce((most, row) => Math.max(most, row.length), 0);

export const signAt = (rows: readonly string[], { x, y }: Spot): string => rows[y]?.[x] ?? WALL;

export const only = (square: Spot): Corners => ({ from: square, to: square });

export const isSame = (a: Spot, b: Spot): boolean => a.x === b.x && a.y === b.y;

/** From the top left corner. */
export const upright = ({ from, to }: Corners): Corners => ({
  from: { x: Math.min(from.x, to.x), y: Math.min(from.y, to.y) },
  to: { x: Math.max(from.x, to.x), y: Math.max(from.y, to.y) },
});

export function holds(rectangle: Corners, { x, y }: Spot): boolean {
  const { from, to } = upright(rectangle);
  return from.x <= x && x <= to.x && from.y <= y && y <= to.y;
}

/** The squares that a finger has passed over, when it moves faster than it is heard. */
export function line(from: Spot, to: Spot): Spot[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / steps),
    y: Math.round(from.y + ((to.y - from.y) * step) / steps),
  }));
}

export const drawn = (width: number, height: number, sign: (at: Spot) => string): string[] =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => sign({ x, y })).join(""),
  );

export const painted = (rows: readonly string[], sign: string, area: Corners[]): string[] =>
  drawn(widthOf(rows), rows.length, (at) =>
    area.some((part) => holds(part, at)) ? sign : signAt(rows, at),
  );
