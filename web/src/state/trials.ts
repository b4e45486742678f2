/** Other thresholds, tried against the mission. It changes only if one is kept. */

import { signal } from "@preact/signals";
import { Engine, TEAM_SIZE } from "../engine/engine";
import type { Threshold } from "../engine/protocol";
import { set } from "../scenario/values";
import { language } from "../words/language";
import { tell, tellCrash } from "./notices";
import { edit } from "./outline";
import { sources } from "./route";
import { amend, present } from "./study";
import { isSame } from "./work";

const MOST_TRIALS = 12;

const trier = new Engine(tellCrash, TEAM_SIZE);
export const isTrying = signal(false);

export async function tryOut(values: Threshold[]): Promise<void> {
  const [against, given] = [present(), sources.peek()];
  if (!against || !given) return;
  isTrying.value = true;
  const tried = await trier.ask("try", { sources: given, values, language: language.peek() });
  isTrying.value = false;
  if (tried && "Err" in tried) tell("edit", () => tried.Err[0]?.message ?? "");
  if (!tried || "Err" in tried) return;
  amend(against, ({ trials }) => {
    const others = trials.filter((one) => !isSame(one.values, values));
    return { trials: [tried.Ok, ...others].slice(0, MOST_TRIALS) };
  });
}

export const stopTrying = (): void => trier.stop();

export const keepTried = (values: Threshold[]): void =>
  edit(...values.map(({ key, value }) => set(key, value)));
