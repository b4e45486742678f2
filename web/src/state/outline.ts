/** The open scenario as the engine reads it, and the edits that forms make to its text. */

import { batch, computed, effect, signal } from "@preact/signals";
import { Engine } from "../engine/engine";
import type { Edit, Field, Key, Language, Outline, Sources, Value } from "../engine/protocol";
import { find, foresee, idOf, isTable } from "../scenario/values";
import { language } from "../words/language";
import { rewrite } from "./history";
import { tell, tellCrash } from "./notices";
import { sources, workId } from "./route";
import { change, shelf } from "./shelf";

/** For all that is answered at once. Studies have another, so that neither waits. */
export const checker = new Engine(tellCrash);

interface Reading {
  id: string;
  sources: Sources;
  language: Language;
  outline: Outline;
  /** Also those that an error now hides, as they were last read. */
  fields: ReadonlyMap<string, Field>;
  thresholds: Key[];
}

const latest = signal<Reading | undefined>(undefined);
const reading = computed(() => (latest.value?.id === workId.value ? latest.value : undefined));
/** The edits that the reading does not show yet. */
const pending = signal<Edit[]>([]);

export const outline = computed(() => reading.value?.outline);
export const fields = computed(() => reading.value?.fields ?? new Map<string, Field>());
export const thresholds = computed(() => reading.value?.thresholds ?? []);
export const values = computed(() => {
  const read = outline.value?.values;
  return read ? pending.value.reduce(foresee, read) : undefined;
});
export const isUpToDate = computed(
  () => pending.value.length === 0 && reading.value?.sources === sources.value,
);

/** What a file says of a key. */
export const written = (key: Key): Value | undefined => find(values.value, key);

export function namesIn(...key: Key): string[] {
  const table = written(key);
  return isTable(table) ? Object.keys(table) : [];
}

/** In their order, which an object would not keep for names such as `2`. */
export const taskNames = computed(() => {
  const names = namesIn("tasks");
  const read = outline.value?.tasks.filter((name) => names.includes(name)) ?? [];
  return read.length === names.length ? read : names;
});

/** The name of the scenario or of one of its entries, and the key that holds it. */
export function nameOf(key: Key, label = "name"): { key: Key; text: string | undefined } {
  const french = [...key, `${label}_fr`];
  const at = language.value === "fr" && written(french) !== undefined ? french : [...key, label];
  const text = written(at);
  return { key: at, text: typeof text === "string" && text.trim() ? text : undefined };
}

export const figureName = (type: string): string => nameOf(["figures", type]).text ?? type;

let queue: Promise<void> = Promise.resolve();
/** Does a task once every edit made so far is in the text. */
export function inTurn(task: () => void | Promise<void>): void {
  queue = queue.then(task).catch((error: unknown) => tellCrash(String(error)));
}

let made: Edit[] = [];

async function read(): Promise<void> {
  const [id, now, told, old] = [workId.peek(), sources.peek(), language.peek(), reading.peek()];
  const isRead = old?.sources === now && old?.language === told;
  const found = now && !isRead && (await checker.ask("outline", { sources: now, language: told }));
  batch(() => {
    pending.value = pending.peek().filter((one) => !made.includes(one));
    made = [];
    if (!id || !found) return;
    const all = new Map(found.playable ? [] : old?.fields);
    for (const field of found.fields) all.set(idOf(field.key), field);
    const thresholds = found.playable?.thresholds ?? old?.thresholds ?? [];
    latest.value = { id, sources: now, language: told, outline: found, fields: all, thresholds };
  });
  const title = nameOf([]).text;
  if (id && id === workId.peek() && title && title !== shelf.peek().get(id)?.title) {
    change(id, { title });
  }
}

effect(() => {
  if (sources.value && language.value) inTurn(read);
});

export function edit(...edits: Edit[]): void {
  const id = workId.peek();
  if (!id) return;
  pending.value = [...pending.peek(), ...edits];
  inTurn(async () => {
    const before = shelf.peek().get(id)?.sources;
    const text = before && (await checker.ask("edit", { sources: before, edits }));
    const [first] = edits;
    // Typing in a field is one step to undo, and each stroke on the map is one.
    const isTyping = first?.do === "set" && edits.length === 1 && first.key[0] !== "board";
    if (before && typeof text === "string" && before === shelf.peek().get(id)?.sources) {
      rewrite(id, before.main, text, isTyping ? idOf(first.key) : undefined);
    } else tell("edit", (say) => say.notEdited);
    made.push(...edits);
    inTurn(read);
  });
}
