/**
 * One mission as the browser keeps it. Every later release must open what an earlier one stored:
 * give a new key a default, or raise the version and migrate. `tests/data` has each version.
 */

import * as v from "valibot";

const Level = v.object({
  number: v.number(),
  values: v.record(v.string(), v.unknown()),
  words: v.object({ en: v.string(), fr: v.string() }),
});

const Work = v.looseObject({
  version: v.literal(1),
  id: v.string(),
  /** When it was last changed, in milliseconds since 1970. */
  changed: v.number(),
  /** The scenario's name, for the list of missions. */
  title: v.string(),
  sources: v.object({ main: v.string(), texts: v.record(v.string(), v.string()) }),
  /** The games played at the table, oldest first. */
  games: v.array(v.object({ won: v.boolean(), level: Level, played: v.number() })),
  /** The ladder that they are played on. */
  ladder: v.nullable(
    v.object({ levels: v.array(Level), odds: v.unknown(), start: v.optional(v.number(), 0) }),
  ),
  /** By how much each stand-in moved the win rate, when they were last tried. */
  swings: v.record(v.string(), v.number()),
});

export type Work = v.InferOutput<typeof Work>;

/** Undefined for what a later release has stored, and for what is damaged. */
export function readWork(stored: string): Work | undefined {
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), Work), stored);
  return read.success ? read.output : undefined;
}

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export function newWork(sources: Work["sources"]): Work {
  const empty = { games: [], ladder: null, swings: {} };
  return { version: 1, id: newId(), changed: Date.now(), title: sources.main, sources, ...empty };
}
