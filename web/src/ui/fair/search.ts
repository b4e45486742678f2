/** The search for small changes that make the open mission fair. */

import { computed, signal } from "@preact/signals";
import { Engine, TEAM_SIZE } from "../../engine/engine";
import type { FairChoices, MakeFair, Progress } from "../../engine/protocol";
import { tellCrash } from "../../state/notices";
import { sources } from "../../state/route";

interface Search {
  /** The scenario that it is about, as JSON. */
  of: string;
  progress?: Progress;
  found?: FairChoices;
}

const searcher = new Engine(tellCrash, TEAM_SIZE);
export const search = signal<Search | undefined>(undefined);
export const scenario = computed(() => JSON.stringify(sources.value));

export async function start(wanted: Omit<MakeFair, "sources">): Promise<void> {
  const now = sources.peek();
  if (!now) return;
  const of = scenario.peek();
  search.value = { of };
  const found = await searcher.ask("make_fair", { ...wanted, sources: now }, (news) => {
    if (news.is === "progress") search.value = { of, progress: news };
  });
  search.value = found && { of, found };
}

export const stop = (): void => searcher.stop();
