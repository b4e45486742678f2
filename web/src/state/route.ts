/** Which mission and which screen are shown. They are in the address, so a reload keeps them. */

import { computed, signal } from "@preact/signals";
import { shelf } from "./shelf";

export const SCREENS = ["answer", "cards", "standIns", "map", "mission", "games", "text"] as const;
export type Screen = (typeof SCREENS)[number];

const address = signal(location.hash);
addEventListener("hashchange", () => {
  address.value = location.hash;
});

const parts = computed(() => address.value.slice(1).split("/"));
/** None on the first screen, which lists the missions. */
export const work = computed(() => shelf.value.get(parts.value[0] ?? ""));
export const workId = computed(() => work.value?.id);
export const sources = computed(() => work.value?.sources);
export const screen = computed(() => SCREENS.find((one) => one === parts.value[1]) ?? "answer");

export const linkTo = (id: string | undefined, to: Screen): string => `#${id}/${to}`;

export function go(to: Screen, id = workId.peek()): void {
  location.hash = linkTo(id, to);
  address.value = location.hash;
}
