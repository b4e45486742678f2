/** The study that is being played, or was played last. */

import { computed, effect, signal } from "@preact/signals";
import { Engine } from "../engine/engine";
import type {
  Bytes,
  Depth,
  Field,
  News,
  Progress,
  Rate,
  Sources,
  Summary,
  Told,
} from "../engine/protocol";
import { tellCrash } from "./notices";
import { fields, isUpToDate, outline } from "./outline";
import { sources, work, workId } from "./route";
import { change, shelf } from "./shelf";

/** A rate, and the values that it was played with. */
interface Trial {
  rate: Rate;
  fields: ReadonlyMap<string, Field>;
}

export interface Study {
  id: string;
  sources: Sources;
  fields: ReadonlyMap<string, Field>;
  depth: Depth;
  state: "playing" | "stopped" | "done";
  summary?: Summary;
  files: Told<Record<string, Bytes>>;
  /** The last answer for other values. */
  before: Trial | undefined;
}

const player = new Engine(tellCrash);
const last = signal<Study | undefined>(undefined);

export const study = computed(() => (last.value?.id === workId.value ? last.value : undefined));
export const progress = signal<Progress>({ stage: "playing", share: null });
export const isStale = computed(
  () => study.value !== undefined && !isSame(study.value.sources, sources.value),
);

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The fields that have another value in `now`, each as it was and as it is. */
export function differences(then: Trial["fields"], now: Trial["fields"]): [Field?, Field?][] {
  const pairs = [...new Set([...now.keys(), ...then.keys()])].map((id): [Field?, Field?] => [
    then.get(id),
    now.get(id),
  ]);
  const isPlayed = ([a, b]: [Field?, Field?]): boolean =>
    !/^(assumed|variants)\.|(^|\.)(name|note)(_fr)?$/.test((a ?? b)?.dotted ?? "");
  return pairs.filter(([a, b]) => !isSame(a?.value, b?.value)).filter(isPlayed);
}

function before(old: Study | undefined): Trial | undefined {
  const isAnswered = old?.summary !== undefined && !old.summary.is_glance;
  const trial = old?.summary && isAnswered && { rate: old.summary.rate, fields: old.fields };
  return [trial || undefined, old?.before].find(
    (one) => one && differences(one.fields, fields.peek()).length > 0,
  );
}

function hear(news: News, now: Study): void {
  if (news.is === "progress") {
    progress.value = news;
    return;
  }
  const { summary } = news;
  const files = {
    en: { ...now.files.en, ...news.files.en },
    fr: { ...now.files.fr, ...news.files.fr },
  };
  if (summary.is_glance && now.summary) return;
  last.value = { ...now, summary, files };
  const kept = shelf.peek().get(now.id);
  // Once games are noted, their ladder stays until the player takes another.
  if (summary.ladder && kept?.games.length === 0) change(now.id, { ladder: summary.ladder });
  if (Object.keys(summary.swings).length > 0) change(now.id, { swings: summary.swings });
}

async function start(depth: Depth): Promise<void> {
  const [open, old] = [work.peek(), study.peek()];
  if (!open || !outline.peek()?.playable) return;
  const { id, sources } = open;
  const kept = old?.summary && !isStale.peek() && { summary: old.summary, files: old.files };
  const begun: Study = {
    ...{ id, sources, depth, fields: fields.peek(), state: "playing", before: before(old) },
    // Going further, the answer stays on the screen until it is found again.
    ...(kept || { files: { en: {}, fr: {} } }),
  };
  const turn = ++turns;
  player.stop();
  last.value = begun;
  progress.value = { stage: "playing", share: null };
  const ended = await player.ask("play", { sources, depth }, (news) =>
    hear(news, last.peek() ?? begun),
  );
  if (turn === turns) {
    last.value = { ...(last.peek() ?? begun), state: ended === undefined ? "stopped" : "done" };
  }
}

let turns = 0;
const wanted = signal<Depth | undefined>(undefined);
effect(() => {
  const depth = wanted.value;
  if (!depth || !isUpToDate.value) return;
  wanted.value = undefined;
  void start(depth);
});

/** Starts as soon as the last edit is in the text. */
export function play(depth: Depth): void {
  wanted.value = depth;
}

export function stop(): void {
  wanted.value = undefined;
  player.stop();
}
