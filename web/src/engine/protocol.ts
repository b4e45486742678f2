/** What the page and the engine say to each other. `types.ts` is written from the crate's types. */

import type { Progress, Summary, Told } from "./types";

export type * from "./types";

export type Value = string | number | boolean | Value[] | Table;
export type Table = { [name: string]: Value };

export type Bytes = Uint8Array<ArrayBuffer>;

/** What a study tells while it is played. */
export type News =
  | ({ is: "progress" } & Progress)
  | { is: "found"; summary: Summary; files: Told<Record<string, Bytes>> };

/** All the workers of a team are asked the same. */
export interface Asked {
  ask: string;
  given: string;
  place: number;
  size: number;
}

export type ToWorker = { module: WebAssembly.Module } | Asked | { portions: Bytes[] };
export type FromWorker =
  | News
  | { is: "portion"; bytes: Bytes }
  | { is: "answer"; json: string }
  | { is: "crash"; message: string };
