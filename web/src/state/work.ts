/**
 * What the browser keeps: each mission, and the person's own cards. Every later release must open
 * what an earlier one stored: give a new key a default, or raise the version and migrate.
 * `tests/data` has each version.
 */

import * as v from "valibot";
import type { Value } from "../engine/protocol";

export const VERSION = 2;

const Integer = v.pipe(v.number(), v.integer(), v.minValue(-1000), v.maxValue(1000));
/** In milliseconds since 1970. */
const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));
const orNull = <Schema extends v.GenericSchema>(schema: Schema) => v.nullish(schema, null);

export const Level = v.object({
  number: Integer,
  /** None for a level that was noted by its number alone. */
  values: v.record(v.string(), v.unknown()),
  words: v.object({ en: v.string(), fr: v.string() }),
});

const Ladder = v.pipe(
  v.object({
    levels: v.pipe(v.array(Level), v.nonEmpty()),
    odds: v.object({ log_odds: v.array(v.number()), easiest: Integer }),
    start: v.optional(Integer, 0),
    /** The engine's digest of the rules that it was found for. */
    rules: orNull(v.string()),
    /** Version 1 kept no such digest, so the ladder may be older than the mission's last edit. */
    isDoubted: v.optional(v.boolean()),
  }),
  v.check(
    ({ levels, odds }) =>
      levels.length === odds.log_odds.length &&
      levels.every(({ number }, index) => number === odds.easiest + index),
  ),
);

const Game = v.object({
  won: v.boolean(),
  level: Level,
  played: Time,
  rules: orNull(v.string()),
  /** How hard its level was, on the scale that all ladders share. */
  odds: orNull(v.number()),
  /** Absent for a game at the table. */
  screen: v.optional(v.picklist(["unaided", "hinted", "duel"])),
});

const Files = v.object({ main: v.string(), texts: v.record(v.string(), v.string()) });

const Work = v.looseObject({
  version: v.picklist([1, VERSION]),
  id: v.pipe(v.string(), v.regex(/^[\w-]+$/)),
  created: v.optional(Time, 0),
  changed: Time,
  /** The scenario's name, for the list of missions. */
  title: v.string(),
  sources: Files,
  /** Oldest first. */
  games: v.array(Game),
  /** The ladder that they are played on. */
  ladder: v.nullable(Ladder),
  /** By how much each stand-in moved the win rate, when they were last tried. */
  swings: v.record(v.string(), v.number()),
  /** The game on the Play screen. */
  sitting: orNull(v.unknown()),
});

/** A mission whose ladder or games are damaged still has its text. */
const Salvaged = v.object({
  ...Work.entries,
  changed: v.fallback(Time, 0),
  title: v.fallback(v.string(), "?"),
  games: v.pipe(
    v.fallback(v.array(v.unknown()), []),
    v.transform((games) => games.flatMap((game) => parsed(Game, game) ?? [])),
  ),
  ladder: v.fallback(Work.entries.ladder, null),
  swings: v.fallback(Work.entries.swings, {}),
});

const CardValue: v.GenericSchema<Value> = v.lazy(() =>
  v.union([v.string(), v.number(), v.boolean(), v.array(CardValue), Cards]),
);
const Cards = v.record(v.string(), CardValue);

/** What belongs to the person, and to no mission. */
const Box = v.looseObject({ version: v.literal(VERSION), cards: Cards, backedUp: Time });

export type Work = v.InferOutput<typeof Work>;
export type Files = v.InferOutput<typeof Files>;
export type NotedGame = v.InferOutput<typeof Game>;
export type KeptLadder = v.InferOutput<typeof Ladder>;
export type Box = v.InferOutput<typeof Box>;

export const EMPTY_BOX: Box = { version: VERSION, cards: {}, backedUp: 0 };

export function parsed<Schema extends v.GenericSchema>(
  schema: Schema,
  given: unknown,
): v.InferOutput<Schema> | undefined {
  const read = v.safeParse(schema, given);
  return read.success ? read.output : undefined;
}

export const jsonIn = (text: string): unknown => parsed(v.pipe(v.string(), v.parseJson()), text);
export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export const oddsAt = ({ odds }: KeptLadder, level: number): number | null =>
  odds.log_odds[level - odds.easiest] ?? null;

function fromVersion1(work: Work): Work {
  const ladder = work.ladder && { ...work.ladder, isDoubted: true };
  const games = work.games.map((game) => {
    const level = ladder?.levels.find(({ values }) => isSame(values, game.level.values));
    return { ...game, odds: ladder && level ? oddsAt(ladder, level.number) : null };
  });
  return { ...work, version: VERSION, created: work.changed, ladder, games };
}

/** No `kept` for what a later release has stored, or what is damaged past use. */
export interface Reading<Kept> {
  kept: Kept | undefined;
  isWhole: boolean;
}

export function readWork(json: unknown): Reading<Work> {
  const whole = parsed(Work, json);
  const work = whole ?? parsed(Salvaged, json);
  return { kept: work?.version === 1 ? fromVersion1(work) : work, isWhole: !!whole };
}

export function readBox(json: unknown): Reading<Box> {
  const kept = parsed(Box, json);
  return { kept, isWhole: !!kept };
}

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export function newWork({ main, texts }: Files, title = main): Work {
  const [now, empty] = [Date.now(), { games: [], ladder: null, swings: {}, sitting: null }];
  const sources = { main, texts };
  return { version: VERSION, id: newId(), created: now, changed: now, title, sources, ...empty };
}
