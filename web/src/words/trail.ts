/** A key under the labels of the forms. */

import type { Key } from "../engine/protocol";
import type { Words } from "./en";

/** The labels that come from the open scenario. */
export interface Names {
  figure: (type: string) => string;
  taskField: (name: string) => string | undefined;
  /** For a key that the page has no label for. */
  other: (key: Key) => string;
}

const among = (labels: Record<string, string>, word: string): string | undefined => labels[word];

/** The labels that lead to a key's field, from the outermost. */
export function trail(key: Key, words: Words, { figure, taskField, other }: Names): string {
  const [table = "", name = "", field = "", inner = ""] = key;
  const { bonus, mastery, reactions, opensDoors: opens_doors } = words;
  const trails: Record<string, (string | undefined)[]> = {
    name: [words.missionName],
    note: [words.note],
    note_fr: [words.note],
    run: [among({ games: words.gamesCount, seed: words.seed }, name)],
    board: [words.screens.map],
    places: [words.places, name],
    locks: [words.locks, name],
    groups: [words.groups, name, field === "figures" ? figure(inner) : among(words.group, field)],
    tasks: [words.tasks, name, field === "kind" ? words.kind : taskField(field)],
    triggers: [words.triggers, name, among(words.trigger, field)],
    reactions: [words.tables, figure(name), field && words.row(Number(field))],
    figures: [
      figure(name),
      among({ ...words.figure, bonus, mastery, reactions, opens_doors }, field),
    ],
    reinforcements: [figure(name), words.reinforcement],
    forces: [words.forces, among(words.sides, name), figure(field)],
    mission: [
      among({ ...words.mission, destroy: words.destroy, protect: words.protect }, name),
      name === "destroy" ? figure(field) : undefined,
    ],
  };
  return trails[table]?.filter(Boolean).join(" › ") || other(key);
}
