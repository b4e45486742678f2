/** The things of the open scenario that a form can name. */

import { figureName, namesIn, written } from "../../state/outline";
import { say } from "../../words/language";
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
  ...Object.entries(say.value.drawnPlaces),
];
