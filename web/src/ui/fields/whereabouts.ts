/** Where a key is in the forms: on which screen, and under which labels. */

import type { Key } from "../../engine/protocol";
import { idOf } from "../../scenario/values";
import { fields, figureName, outline } from "../../state/outline";
import { go, type Screen } from "../../state/route";
import { say } from "../../words/language";
import { tableName } from "./options";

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

export const screenOf = ([table = ""]: Key): Screen | undefined =>
  TABLES.find(([, tables]) => tables.includes(table))?.[0];

export const labelOf = (key: Key): string => fields.value.get(idOf(key))?.words[0] ?? key.join(".");

/** The labels that lead to a key's field, from the outermost. */
export function trailOf(key: Key): string[] {
  const [words, [table, name = "", field = "", inner = ""]] = [say.value, key];
  const among = (labels: Record<string, string>, word: string): string | undefined => labels[word];
  const taskFields = outline.value?.vocabulary.tasks.flatMap((task) => task.fields);
  const trails: Record<string, (string | undefined)[]> = {
    board: [words.screens.map],
    places: [words.places, name],
    locks: [words.locks, name],
    groups: [
      words.groups,
      name,
      field === "figures" ? figureName(inner) : among(words.group, field),
    ],
    tasks: [words.tasks, name, taskFields?.find((one) => one.name === field)?.label],
    triggers: [words.triggers, name, among(words.trigger, field)],
    reactions: [words.tables, tableName(name), field && words.row(Number(field))],
    figures: [figureName(name), among({ ...words.figure, bonus: words.bonus }, field)],
    forces: [words.forces, among(words.sides, name), figureName(field)],
    mission: [
      among({ ...words.mission, destroy: words.destroy, protect: words.protect }, name),
      name === "destroy" ? figureName(field) : undefined,
    ],
  };
  return (trails[table ?? ""] ?? [labelOf(key)]).filter((label) => !!label) as string[];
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
