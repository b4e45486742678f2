// Written by `cargo test --release --lib typescript`, from `src/workbench`.

import type { Table, Value } from "./protocol";

export interface Asks {
  missions: [ListMissions, Array<Mission>];
  outline: [Read, Outline];
  decode: [Decode, Decoded];
  edit: [Rewrite, string | null];
  play: [Play, null];
  advise: [Advise, Advice | null];
}

export type Advice = { level: number, text: string | null,
/**
 * For each game, its level on this ladder, if it has one.
 */
counted_at: Array<number | null>, };

/**
 * Gives nothing for a scenario with errors.
 */
export type Advise = { sources: Sources, ladder: Ladder, games: Array<Game>, language: Language, };

export type Decode = { name: string, bytes: Array<number>, language: Language, };

export type Decoded = { "text": string } | { "errors": Array<Diagnostic> };

export type Depth = "quick" | "whole";

/**
 * An error or a warning in one language, with all that an editor needs to point at its cause.
 */
export type Diagnostic = { message: string, help: string | null,
/**
 * The message and its help in the words of the workbench's forms, if they can mend it.
 */
form: string | null, key: string | null, variant: string | null, file: string | null, line: number | null, square: string | null,
/**
 * The path of an included file that is not there.
 */
missing_file: string | null, };

export type Edit = { "do": "set", key: Key, value: Value, } | { "do": "remove", key: Key, } | { "do": "order", key: Key, names: Array<string>, };

/**
 * A key goes to the page as its parts, and as it is written.
 */
export type Field = { key: Key, dotted: string, value: Value, is_default: boolean, bounds: [number, number] | null,
/**
 * Its name and its value.
 */
words: [string, string] | null, };

/**
 * One game at the table.
 */
export type Game = { won: boolean, level: Level, };

/**
 * The path to a value in a scenario. It is written out with dots, and comes in as its parts.
 */
export type Key = readonly string[];

/**
 * What advice needs of a ladder. Browsers store it, so every later release must read it.
 */
export type Ladder = { levels: Array<Level>, odds: unknown,
/**
 * The level that the report gives to someone who has yet to play.
 */
start: number, };

/**
 * The language of the results.
 */
export type Language = "en" | "fr";

export type Level = { number: number, values: Record<string, unknown>,
/**
 * Those values.
 */
words: Told<string>, };

/**
 * The built-in scenarios, to choose from.
 */
export type ListMissions = Record<symbol, never>;

export type Mission = { main: string, text: string, map: Array<string>, name: Told<string>, aim: Told<string>, };

export type Outline = {
/**
 * What the files say, unless they do not even stack.
 */
values: Table | null,
/**
 * In their order.
 */
tasks: Array<string>, fields: Array<Field>, stand_ins: Array<StandIn>, errors: Array<Problem>, warnings: Array<Problem>, playable: Playable | null, };

export type Play = { sources: Sources, depth: Depth, };

export type Playable = { aim: string, thresholds: Array<Key>, seed: number, games: number, };

export type Problem = { parts: Key, message: string, help: string | null,
/**
 * The message and its help in the words of the workbench's forms, if they can mend it.
 */
form: string | null, key: string | null, variant: string | null, file: string | null, line: number | null, square: string | null,
/**
 * The path of an included file that is not there.
 */
missing_file: string | null, };

/**
 * The best player's win rate.
 */
export type Rate = { value: number, low: number, high: number, games: number, band: [number, number], player: Told<string>, };

export type Read = { sources: Sources, language: Language, };

/**
 * Gives the main file's new text, unless it is not TOML.
 */
export type Rewrite = { sources: Sources, edits: Array<Edit>, };

/**
 * A scenario's file, and those that it includes.
 */
export type Sources = { main: string, texts: { [key in string]: string }, };

export type StandIn = { key: Key, dotted: string, value: Value, range: Value | null, in_play: boolean, };

/**
 * What the page shows or keeps of the findings, outside the report's own pages.
 */
export type Summary = { rate: Rate, is_glance: boolean, rests_on_stand_ins: boolean, ladder: Ladder | null,
/**
 * By how much each stand-in moves the win rate.
 */
swings: { [key in string]: number }, };

/**
 * In each language, so that the page can change its own without asking again.
 */
export type Told<T> = { en: T, fr: T, };
