/** The open scenario's map, and what each tool does to it. */

import { computed, signal } from "@preact/signals";
import {
  DOOR,
  drawn,
  holds,
  mapOf,
  painted,
  type Rectangle,
  rectangleName,
  rectangleNamed,
  rowsOf,
  signAt,
} from "../../scenario/squares";
import { listOf, set } from "../../scenario/values";
import { edit, written } from "../../state/outline";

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
export const stroke = signal<"brush" | "rectangle" | "scroll">("brush");
export const isEnlarged = signal(false);

export function pick(chosen: Tool): void {
  picked.value = chosen;
  if (stroke.value === "scroll") stroke.value = "brush";
}

/** The parts of a place or of a lock, as they are written. */
export const partsOf = (table: Marking, name: string): string[] =>
  listOf(written([table, name])).map(String);

export function paint(sign: string, area: Rectangle[]): void {
  const changed = mapOf(painted(rows.value, sign, area));
  if (changed !== mapOf(rows.value)) edit(set(MAP, changed));
}

/** Rows and columns come and go at the far sides, so that every square keeps its name. */
export function resize(width: number, height: number): void {
  edit(set(MAP, mapOf(drawn(width, height, (at) => signAt(rows.value, at)))));
}

/** A click on a marked part takes it off, and anything else is added. */
function mark(table: Marking, name: string, [from, to]: Rectangle): void {
  const isClick = table === "locks" || (from.x === to.x && from.y === to.y);
  const parts = partsOf(table, name);
  const others = parts.filter((part) => {
    const rectangle = rectangleNamed(part);
    return !(isClick && rectangle && holds(rectangle, to));
  });
  if (others.length < parts.length) edit(set([table, name], others));
  else if (table === "places" || signAt(rows.value, to) === DOOR) {
    edit(set([table, name], [...parts, rectangleName([isClick ? to : from, to])]));
  }
}

export function draw(area: Rectangle[]): void {
  const [now, last] = [tool.value, area.at(-1)];
  if ("sign" in now) paint(now.sign, area);
  else if (last) mark(now.table, now.name, last);
}
