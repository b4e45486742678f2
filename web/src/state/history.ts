/** Every change to a scenario's text passes here, so that it can be undone. */

import { computed, signal } from "@preact/signals";
import type { Sources } from "../engine/protocol";
import { work } from "./route";
import { change, shelf } from "./shelf";

const MOST_STEPS = 200;
/** Changes of one kind that follow each other sooner than this are undone together. */
const PAUSE_MS = 800;

interface Steps {
  undo: Sources[];
  redo: Sources[];
}

const byWork = signal<Record<string, Steps>>({});
const stepsOf = (id: string): Steps => byWork.value[id] ?? { undo: [], redo: [] };
export const steps = computed(() => stepsOf(work.value?.id ?? ""));
let last: { kind: string | undefined; at: number } | undefined;

function move(id: string, sources: Sources, left: Steps): void {
  byWork.value = { ...byWork.value, [id]: left };
  change(id, { sources, changed: Date.now() });
}

export function rewrite(id: string, file: string, text: string, kind?: string): void {
  const old = shelf.peek().get(id)?.sources;
  if (!old || old.texts[file] === text) return;
  const goesOn = kind !== undefined && kind === last?.kind && Date.now() - last.at < PAUSE_MS;
  last = { kind, at: Date.now() };
  const undo = goesOn ? stepsOf(id).undo : [old, ...stepsOf(id).undo].slice(0, MOST_STEPS);
  move(id, { ...old, texts: { ...old.texts, [file]: text } }, { undo, redo: [] });
}

export function step(way: keyof Steps): void {
  const [now, back] = [work.peek(), way === "undo" ? "redo" : "undo"] as const;
  const [then, ...rest] = steps.peek()[way];
  if (!now || !then) return;
  last = undefined;
  move(now.id, then, {
    ...steps.peek(),
    [way]: rest,
    [back]: [now.sources, ...steps.peek()[back]],
  });
}
