/** What the page and the engine say to each other. `src/workbench` in the crate has the other side. */

export type Language = "en" | "fr";
export type Told<T> = Record<Language, T>;

export type Value = string | number | boolean | Value[] | Table;
export type Table = { [name: string]: Value };
/** The parts of a dotted key. */
export type Key = readonly string[];

/** A scenario's file, and those that it includes. */
export interface Sources {
  main: string;
  texts: Record<string, string>;
}

export type Edit =
  | { do: "set"; key: Key; value: Value }
  | { do: "remove"; key: Key }
  | { do: "order"; key: Key; names: string[] };

export interface Diagnostic {
  message: string;
  help?: string | null;
  key?: string | null;
  variant?: string | null;
  file?: string | null;
  line?: number | null;
  square?: string | null;
  missing_file?: string | null;
}

export interface Problem extends Diagnostic {
  parts: Key;
}

export interface Field {
  key: Key;
  dotted: string;
  value: Value;
  is_default: boolean;
  bounds: [number, number] | null;
  words: [name: string, value: string] | null;
}

export interface StandIn {
  key: Key;
  dotted: string;
  value: Value;
  range: Value | null;
  in_play: boolean;
}

export interface Outline {
  values: Table | null;
  tasks: string[];
  fields: Field[];
  stand_ins: StandIn[];
  errors: Problem[];
  warnings: Problem[];
  playable: { aim: string; thresholds: Key[]; seed: number; games: number } | null;
}

export interface Mission {
  main: string;
  text: string;
  map: string[];
  told: Told<{ name: string; aim: string }>;
}

export type Depth = "quick" | "whole";

export interface Rate {
  value: number;
  low: number;
  high: number;
  games: number;
  band: [number, number];
  player: Told<string>;
}

export interface Level {
  number: number;
  values: Record<string, unknown>;
  words: Told<string>;
}

export interface Ladder {
  levels: Level[];
  /** For the engine alone. */
  odds: unknown;
  start?: number | undefined;
}

export interface Summary {
  rate: Rate;
  is_glance: boolean;
  rests_on_stand_ins: boolean;
  ladder: Ladder | null;
  swings: Record<string, number>;
}

/** A game played at the table. */
export interface Game {
  won: boolean;
  level: Level;
}

export interface Advice {
  level: number;
  /** Null while no game counts. */
  text: string | null;
  /** For each game, its level on this ladder, if it has one. */
  counted_at: (number | null)[];
}

/** Each request, and its answer. */
export interface Asks {
  missions: [object, Mission[]];
  decode: [
    { name: string; bytes: number[]; language: Language },
    { text: string } | { errors: Diagnostic[] },
  ];
  outline: [{ sources: Sources; language: Language }, Outline];
  edit: [{ sources: Sources; edits: Edit[] }, string | null];
  play: [{ sources: Sources; depth: Depth }, null];
  advise: [{ sources: Sources; ladder: Ladder; games: Game[]; language: Language }, Advice | null];
}

export type Bytes = Uint8Array<ArrayBuffer>;

/** What a study tells while it is played. */
export type News =
  | { is: "progress"; stage: string; share: number }
  | { is: "found"; summary: Summary; files: Told<Record<string, Bytes>> };

export type ToWorker = { engine: string } | { request: string };
export type FromWorker = News | { is: "answer"; json: string } | { is: "crash"; message: string };
