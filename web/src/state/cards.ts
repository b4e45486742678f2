/** The person's own cards, which lie under every mission, and the mission's values that hide them. */

import { computed, effect, signal } from "@preact/signals";
import type { Key, OwnValue } from "../engine/protocol";
import { idOf } from "../scenario/values";
import type { Label } from "./history";
import { checker, inTurn, rework, showsCards } from "./outline";
import { sources, workId } from "./route";

const last = signal<{ id: string | undefined; own: OwnValue[] }>({ id: undefined, own: [] });

/** The card values that the open mission sets itself, by their keys. */
export const ownValues = computed(() => {
  const own = last.value.id === workId.value ? last.value.own : [];
  return new Map(own.map((one) => [idOf(one.key), one]));
});

effect(() => {
  const [id, given] = [workId.value, sources.value];
  if (!given || !showsCards.value) return;
  inTurn(async () => {
    if (given !== sources.peek()) return;
    last.value = { id, own: (await checker.ask("own_values", { sources: given })) ?? [] };
  });
});

/** Takes values out of the mission. They become the person's cards, or give way to those. */
export function giveUp(keys: Key[], adopt: boolean): void {
  const id = workId.peek() ?? "";
  const what: Label = (say) => (adopt ? say.makeMine : say.useMine);
  const place = location.hash;
  inTurn(() =>
    rework(id, { what, place }, (sources) => checker.ask("give_up", { sources, keys, adopt })),
  );
}
