/** The open scenario's map, and what each tool does to it. */

import { computed, signal } from "@preact/signals";
import type { Corners, Spot } from "../../engine/protocol";
import {
  drawn,
  holds,
  isSame,
  mapOf,
  only,
  painted,
  rowsOf,
  signAt,
  upright,
} from "../../scenario/squares";
import { listOf, set } from "../../scenario/values";
import { edit, outline, written } from "../../state/outline";

const MAP = ["board", "map"];

export type Marking = "places" | "locks";
export type Tool = { sign: string } | { table: Marking; name: string };

const map = computed(() => String(written(MAP) ?? ""));
export const rows = computed(() => rowsOf(map.value));

const picked = signal<Tool>({ sign: "#" });
/** A place or a lock may have been removed since it was picked. */
export const tool = computed((): Tool => {
  const now = picked.value;
  return "sign" in now || written([now.table, now.name]) !== undefined ? now : { sign: "#" };
});
export const stroke = signal<"brush" | "rectangle">("brush");
/** The side of a square in pixels, unless the whole map is shown. */
export const zoom = signal<number | undefined>(undefined);

export function pick(chosen: Tool): void {
  picked.value = chosen;
}

export const columns = computed(() => outline.value?.vocabulary.columns ?? []);

export function nameOf(rectangle: Corners): string {
  const corners = Object.values(upright(rectangle));
  return [...new Set(corners.map(({ x, y }) => `${columns.value[x]}${y + 1}`))].join(":");
}

/** The parts of a place or of a lock. One that the engine cannot read is a text. */
export const partsOf = (table: Marking, name: string): (Corners | string)[] =>
  listOf(written([table, name])) as (Corners | string)[];

/** All the squares of the door that is there, if one is. */
export const doorAt = (at: Spot): Spot[] | undefined =>
  outline.value?.doors.find((door) => door.some((square) => isSame(square, at)));

export function paint(sign: string, area: Corners[]): void {
  const changed = mapOf(painted(rows.value, sign, area));
  if (changed !== mapOf(rows.value)) edit(set(MAP, changed));
}

/** Rows and columns come and go at the far sides, so that every square keeps its name. */
export function resize(width: number, height: number): void {
  edit(set(MAP, mapOf(drawn(width, height, (at) => signAt(rows.value, at)))));
}

/** A click on a marked part takes it off, and anything else is added. */
function mark(table: Marking, name: string, area: Corners): void {
  const door = table === "locks" ? doorAt(area.to) : undefined;
  const isClick = table === "locks" || isSame(area.from, area.to);
  const clicked = isClick ? (door ?? [area.to]) : [];
  const parts = partsOf(table, name);
  const others = parts.filter(
    (part) => typeof part === "string" || !clicked.some((square) => holds(part, square)),
  );
  if (others.length < parts.length) edit(set([table, name], others));
  else if (table === "places" || door) {
    edit(set([table, name], [...parts, isClick ? only(area.to) : upright(area)]));
  }
}

export function draw(area: Corners[]): void {
  const [now, last] = [tool.value, area.at(-1)];
  if ("sign" in now) paint(now.sign, area);
  else if (last) mark(now.table, now.name, last);
}
