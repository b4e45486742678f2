/** All that the person does to their collection passes here, so that it can be undone. */

import { batch, signal } from "@preact/signals";
import type { Words } from "../words/en";
import { dismiss, tell } from "./notices";
import { visit } from "./route";
import { change, heard, type Kept, type Records, records, setRecords, shelf } from "./shelf";
import { mayWrite } from "./tabs";

const MOST_STEPS = 200;
/** Changes of one kind that follow each other sooner than this are undone together. */
const PAUSE_MS = 800;

export type Label = (words: Words) => string;

/** A record to put back whole, or only the fields that changed, so that the others may move on. */
type Mend = { key: string; whole: Kept | undefined } | { key: string; fields: Partial<Kept> };

interface Step {
  what: Label;
  /** The address of the screen where it was done. */
  place: string;
  mends: Mend[];
}

export const steps = signal<Record<"undo" | "redo", Step[]>>({ undo: [], redo: [] });
let last: { kind: string | undefined; at: number } | undefined;

// These steps know nothing of what another tab has done, and would undo that too.
heard.subscribe(() => {
  steps.value = { undo: [], redo: [] };
});

/** Does it, and gives what would take it back. */
function undoing(run: () => void): Mend[] {
  const before: Records = records.peek();
  batch(run);
  const after = records.peek();
  return [...new Set([...before.keys(), ...after.keys()])].flatMap((key): Mend[] => {
    const [old, now] = [before.get(key), after.get(key)];
    if (old === now) return [];
    if (!old || !now) return [{ key, whole: old }];
    const changed = Object.entries(old).filter(([name, value]) => now[name] !== value);
    return [{ key, fields: Object.fromEntries(changed) }];
  });
}

/** One step, of all that `run` changes on the shelf. */
export function act(what: Label, run: () => void, kind?: string, place = location.hash): void {
  const goesOn = kind !== undefined && kind === last?.kind && Date.now() - last.at < PAUSE_MS;
  // Batched, or what effects write in answer would become a part of the step.
  batch(() => {
    const [mends, { undo }] = [undoing(run), steps.peek()];
    if (mends.length === 0) return;
    last = { kind, at: Date.now() };
    const done = goesOn ? undo : [{ what, place, mends }, ...undo].slice(0, MOST_STEPS);
    steps.value = { undo: done, redo: [] };
    dismiss("undo");
  });
}

export function rewrite(id: string, file: string, text: string, kind?: string): void {
  const old = shelf.peek().get(id)?.sources;
  if (!old || old.texts[file] === text) return;
  const sources = { ...old, texts: { ...old.texts, [file]: text } };
  const run = (): void => change(id, { sources, changed: Date.now() });
  act((say) => say.changeTo(file), run, kind && id + kind);
}

function mended(mend: Mend): [string, Kept | undefined] {
  const now = records.peek().get(mend.key);
  return [mend.key, "whole" in mend ? mend.whole : now && ({ ...now, ...mend.fields } as Kept)];
}

/** Goes to the screen where it was done, and says what it was. */
export function step(way: "undo" | "redo"): void {
  const [[taken, ...rest], back] = [steps.peek()[way], way === "undo" ? "redo" : "undo"] as const;
  if (!taken || !mayWrite()) return;
  last = undefined;
  batch(() => {
    const mends = undoing(() => setRecords(taken.mends.map(mended)));
    const others = [{ ...taken, mends }, ...steps.peek()[back]];
    steps.value = { ...steps.peek(), [way]: rest, [back]: others };
    visit(taken.place);
    tell("undo", (say) => say.stepped[way](taken.what(say)));
  });
}
