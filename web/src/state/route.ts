/** Which mission and which screen are shown. They are in the address, so a reload keeps them. */

import { computed, signal } from "@preact/signals";
import type { Sources } from "../engine/protocol";
import { box, shelf } from "./shelf";

export const SCREENS = [
  "answer",
  "play",
  "cards",
  "standIns",
  "map",
  "mission",
  "games",
  "text",
] as const;
export type Screen = (typeof SCREENS)[number];

const address = signal(location.hash);
addEventListener("hashchange", () => {
  address.value = location.hash;
});

const parts = computed(() => address.value.slice(1).split("/"));
/** None on the first screen, which lists the missions. */
export const work = computed(() => shelf.value.get(parts.value[0] ?? ""));
export const workId = computed(() => work.value?.id);
const [files, cards] = [computed(() => work.value?.sources), computed(() => box.value.cards)];
/** What the engine is given: the mission's files, and the person's cards. */
export const sources = computed(() => files.value && { ...files.value, cards: cards.value });
export const screen = computed(() => SCREENS.find((one) => one === parts.value[1]) ?? "answer");

export const linkTo = (id: string | undefined, to: Screen): string => `#${id}/${to}`;

export function sourcesOf(id: string): Sources | undefined {
  const its = shelf.peek().get(id)?.sources;
  return its && { ...its, cards: cards.peek() };
}

export function visit(place: string): void {
  location.hash = place;
  address.value = location.hash;
}

export const go = (to: Screen, id = workId.peek()): void => visit(linkTo(id, to));
