/** The list of the person's missions. */

import { computed } from "@preact/signals";
import type { Edit } from "../engine/protocol";
import { set } from "../scenario/values";
import { say } from "../words/language";
import { act } from "./history";
import { checker, inTurn } from "./outline";
import { discard, keep, shelf } from "./shelf";
import { newWork, type Work } from "./work";

/** By id. Twins are numbered in the order that they were made. */
export const titles = computed(() => {
  const works = [...shelf.value.values()];
  works.sort((a, b) => a.created - b.created || a.id.localeCompare(b.id));
  return new Map(
    works.map((work) => {
      const place = works.filter(({ title }) => title === work.title).indexOf(work);
      return [work.id, place > 0 ? `${work.title} (${place + 1})` : work.title];
    }),
  );
});

/** The copy has the ladder, and none of the games: they were played once. */
export function duplicate({ title, sources, ladder, swings }: Work): void {
  const name = say.peek().copyOf(title);
  inTurn(async () => {
    const edits: Edit[] = [set(["name"], name), { do: "unset", key: ["name_fr"] }];
    const given = { sources: { ...sources, cards: {} }, edits, to_cards: false };
    const renamed = await checker.ask("edit", given);
    const copy = { ...newWork(renamed ?? sources, renamed ? name : title), ladder, swings };
    act(
      (words) => words.copyOf(title),
      () => keep(copy),
    );
  });
}

export function removeMission({ id, title }: Work): void {
  act(
    (words) => words.removing(title),
    () => discard(id),
  );
}
