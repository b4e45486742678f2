/** What the browser keeps of a mission's game on screen. It is outside Undo: dice stay rolled. */

import { batch, computed } from "@preact/signals";
import * as v from "valibot";
import type { Entry } from "../engine/protocol";
import { noteGame } from "./record";
import { work } from "./route";
import { change } from "./shelf";
import { Level, type NotedGame, parsed } from "./work";

const Kept = v.object({
  /** The engine reads the entries, and says if it cannot go on from them. */
  game: v.object({
    terms: v.object({
      rules: v.string(),
      level: v.record(v.string(), v.unknown()),
      is_duel: v.boolean(),
    }),
    seed: v.number(),
    entries: v.array(v.custom<Entry>(() => true)),
    check: v.nullable(v.number()),
  }),
  level: Level,
  /** The engine's digest of the mission's rules, when the game began. */
  digest: v.string(),
  hinted: v.boolean(),
  /** Null until it is over. */
  won: v.nullable(v.boolean()),
});

export type KeptSitting = v.InferOutput<typeof Kept>;

const stored = computed(() => work.value?.sitting);
export const keptSitting = computed(() => parsed(Kept, stored.value));

export const kindOf = ({ game, hinted }: KeptSitting): NonNullable<NotedGame["screen"]> =>
  game.terms.is_duel ? "duel" : hinted ? "hinted" : "unaided";

/** A game is noted at the moment that it gets its result, and so only once. */
export function keepSitting(sitting: KeptSitting | null): void {
  const [id, wasOver] = [work.peek()?.id, typeof keptSitting.peek()?.won === "boolean"];
  if (!id) return;
  batch(() => {
    change(id, { sitting, changed: Date.now() });
    if (!sitting || sitting.won === null || wasOver) return;
    const { won, level, digest } = sitting;
    noteGame({ won, level, screen: kindOf(sitting), rules: digest }, id);
  });
}
