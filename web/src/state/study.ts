/** What has been played. Each study belongs to the values that it was played with. */

import { computed, effect, signal } from "@preact/signals";
import { Engine, TEAM_SIZE } from "../engine/engine";
import type { Bytes, Depth, Field, News, Progress, Summary, Told, Trial } from "../engine/protocol";
import { tellCrash } from "./notices";
import { fields, isUpToDate, outline } from "./outline";
import { forget, type Result, resultsOf, store, sweep } from "./results";
import { sources, workId } from "./route";
import { change, shelf } from "./shelf";
import { isWriter } from "./tabs";
import { isSame } from "./work";

/** For each mission. An edit that is undone finds its results again. */
const MOST_KEPT = 6;

export interface Study extends Result {
  /** When it was last played. */
  at: number;
  fields: ReadonlyMap<string, Field>;
  depth: Depth;
  state: "unplayed" | "playing" | "stopped" | "done";
  summary?: Summary;
  /** How many times the engine had told of its findings, when it told of these. */
  steps: number;
  files: Told<Record<string, Bytes>>;
  /** Other thresholds that were tried against these, newest first. */
  trials: Trial[];
}

const player = new Engine(tellCrash, TEAM_SIZE);
const studies = signal<Study[]>([]);
const ofMission = (id: string | undefined): Study[] =>
  studies.value.filter((one) => one.id === id).sort((a, b) => b.at - a.at);
const isAt = (a: Result, b: Result): boolean => a.id === b.id && a.stamp === b.stamp;

/** That of the open mission as it is now. */
export const study = computed(() =>
  ofMission(workId.value).find((one) => one.stamp === outline.value?.playable?.stamp),
);
/** The last answer before it. */
export const earlier = computed(() =>
  ofMission(workId.value).find(
    ({ at, summary }) => summary && !summary.is_glance && at < (study.value?.at ?? Infinity),
  ),
);
export const progress = signal<Progress>({ stage: "playing", share: null });

/** The fields that have another value in `now`, each as it was and as it is. */
export function differences(then: Study["fields"], now: Study["fields"]): [Field?, Field?][] {
  const pairs = [...new Set([...now.keys(), ...then.keys()])].map((id): [Field?, Field?] => [
    then.get(id),
    now.get(id),
  ]);
  const isPlayed = ([a, b]: [Field?, Field?]): boolean =>
    !/^(assumed|variants)\.|(^|\.)(name|note)(_fr)?$/.test((a ?? b)?.dotted ?? "");
  return pairs.filter(([a, b]) => !isSame(a?.value, b?.value)).filter(isPlayed);
}

/** The study of the mission as it is now, begun if there is none. */
export function present(): Study | undefined {
  const [id, stamp] = [workId.peek(), outline.peek()?.playable?.stamp];
  if (!id || !stamp) return undefined;
  const empty = { steps: 0, files: { en: {}, fr: {} }, trials: [], at: Date.now() };
  const begun = { id, stamp, fields: fields.peek(), ...empty };
  return study.peek() ?? { ...begun, depth: "quick", state: "unplayed" };
}

export function amend(of: Study, changes: (now: Study) => Partial<Study>): void {
  const old = studies.peek().find((one) => isAt(one, of)) ?? of;
  const now = { ...old, ...changes(old) };
  const others = ofMission(of.id).filter((one) => one !== old);
  const dropped = others.slice(MOST_KEPT - 1);
  studies.value = [...studies.peek().filter((one) => one !== old && !dropped.includes(one)), now];
  dropped.forEach(forget);
  const kept: Study = now.state === "playing" ? { ...now, state: "stopped" } : now;
  store(kept);
}

/** Playing again goes over old ground first. What was found stays until it is passed. */
function found(old: Study, news: Extract<News, { is: "found" }>, steps: number): Partial<Study> {
  const gain = Number(!!news.summary.ladder) - Number(!!old.summary?.ladder);
  if ((gain || steps - old.steps) < 0) return {};
  const files = {
    en: { ...old.files.en, ...news.files.en },
    fr: { ...old.files.fr, ...news.files.fr },
  };
  return { summary: news.summary, files, steps };
}

let playing: Promise<void> | undefined;

async function run(begun: Study, asked: Promise<null | undefined>): Promise<void> {
  const state = (await asked) === undefined ? "stopped" : "done";
  amend(begun, () => ({ state }));
}

async function start(depth: Depth): Promise<void> {
  const [begun, given] = [present(), sources.peek()];
  if (!begun || !given) return;
  player.stop();
  await playing;
  progress.value = { stage: "playing", share: null };
  amend(begun, () => ({ depth, state: "playing", at: Date.now() }));
  let steps = 0;
  const hear = (news: News): void => {
    if (news.is === "progress") {
      progress.value = news;
      return;
    }
    amend(begun, (old) => found(old, news, ++steps));
    const { swings } = news.summary;
    if (Object.keys(swings).length > 0 && isWriter.peek()) change(begun.id, { swings });
  };
  playing = run(begun, player.ask("play", { sources: given, depth }, hear));
}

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

// A tab that takes over looks again, for what the other one has played.
effect(() => {
  const [id] = [workId.value, isWriter.value];
  if (!id) return;
  player.load();
  void resultsOf<Study>(id).then((kept) => {
    const isKnown = (one: Study): boolean => studies.peek().some((other) => isAt(one, other));
    studies.value = [...studies.peek(), ...kept.filter((one) => !isKnown(one))];
  });
});
void sweep((id) => shelf.peek().has(id));
