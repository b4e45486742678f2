/** The things of the open scenario that a form can name. */

import type { Key, Labelled } from "../../engine/protocol";
import { idOf } from "../../scenario/values";
import { fields, figureName, namesIn, outline, written } from "../../state/outline";
import { asNamed, type Options } from "./choices";

export const SIDES = ["griffon", "scorpion"] as const;
export type Side = (typeof SIDES)[number];

/** A type has no side of its own. One with a reaction table is offered to the Scorpions. */
export const typesOf = (side: Side): string[] =>
  namesIn("figures").filter(
    (type) => (written(["figures", type, "reactions"]) === undefined) === (side === "griffon"),
  );

export const typeOptions = (side: Side): Options =>
  typesOf(side).map((type) => [type, figureName(type)]);

export const placeOptions = (): Options => [
  ...asNamed(namesIn("places")),
  ...optionsOf(outline.value?.vocabulary.places),
];

/** A table that bears the key of a figure type is called after it. */
export const tableName = (table: string): string => figureName(table);

export const tableOptions = (): Options =>
  namesIn("reactions").map((table) => [table, tableName(table)]);

export const optionsOf = (words: Labelled<string>[] = []): Options =>
  words.map(({ value, label }) => [value, label]);

/** The words that the engine would take for a key. */
export const choicesAt = (key: Key): Options => optionsOf(fields.value.get(idOf(key))?.choices);
