/** Where a key is in the forms: on which screen, and in which field. */

import type { Key } from "../../engine/protocol";
import { go, type Screen } from "../../state/route";

/** The tables that the Cards screen lists value by value, by panel. */
export const OTHER_TABLES = {
  abilities: ["abilities"],
  events: ["deck", "events"],
  rules: ["movement", "combat", "cards", "bonus", "returns", "readings"],
};

const TABLES: [Screen, string[]][] = [
  ["map", ["board", "places", "locks"]],
  ["cards", ["figures", "reinforcements", ...Object.values(OTHER_TABLES).flat()]],
  ["mission", ["mission", "forces", "groups", "tasks", "triggers", "reactions"]],
];

export function screenOf([table = "", name = ""]: Key): Screen | undefined {
  if (table === "run") return ["games", "seed"].includes(name) ? "answer" : undefined;
  return TABLES.find(([, tables]) => tables.includes(table))?.[0];
}

/** The field of that key, or the nearest frame around it. */
function focusOn(key: Key): void {
  const found = document.querySelector(`[data-key="${CSS.escape(key.join("."))}"]`);
  if (!found && key.length > 1) focusOn(key.slice(0, -1));
  found?.closest("details")?.setAttribute("open", "");
  found?.scrollIntoView({ block: "center" });
  found?.querySelector<HTMLElement>("input:not(.name), select")?.focus({ preventScroll: true });
}

export function showField(key: Key): void {
  go(screenOf(key) ?? "text");
  requestAnimationFrame(() => focusOn(key));
}
