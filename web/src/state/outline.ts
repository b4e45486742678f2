/** The open scenario as the engine reads it, and the edits that forms make to its text. */

import { batch, computed, effect, signal } from "@preact/signals";
import { Engine } from "../engine/engine";
import type { Edit, Field, Key, Language, Outline, Sources, Value } from "../engine/protocol";
import { find, foresee, idOf, isTable, isUnder } from "../scenario/values";
import { language, say } from "../words/language";
import { trail } from "../words/trail";
import { act, type Label } from "./history";
import { tell, tellCrash } from "./notices";
import { screen, sources, sourcesOf, workId } from "./route";
import { change, changeBox, shelf } from "./shelf";
import { isWriter } from "./tabs";
import { isSame } from "./work";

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

/** A form may still name a built-in type whose card has been removed. */
export const figureName = (type: string): string =>
  nameOf(["figures", type]).text ??
  outline.value?.removed_types.find(({ value }) => value === type)?.label ??
  type;

export const labelOf = (key: Key): string => fields.value.get(idOf(key))?.words[0] ?? key.join(".");

export function trailOf(key: Key): string {
  const ofTasks = outline.value?.vocabulary.tasks.flatMap((task) => task.fields);
  const taskField = (name: string) => ofTasks?.find((one) => one.name === name)?.label;
  return trail(key, say.value, { figure: figureName, taskField, other: labelOf });
}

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
}

effect(() => {
  const [id, title] = [workId.value, nameOf([]).text];
  const isNew = id && title && title !== shelf.peek().get(id)?.title;
  if (isNew && isUpToDate.value && isWriter.value) change(id, { title });
});

effect(() => {
  if (sources.value && language.value) inTurn(read);
});

export const showsCards = computed(() => ["cards", "standIns"].includes(screen.value));
/** Otherwise what is typed on those screens goes to the person's cards. */
export const forThisMission = signal(false);
workId.subscribe(() => {
  forThisMission.value = false;
});

/** Has the engine change a mission and the cards, as one step to undo. Call it in turn. */
export async function rework(
  id: string,
  { what, kind, place }: { what: Label; kind?: string | undefined; place: string },
  ask: (sources: Sources) => Promise<Sources | null | undefined>,
): Promise<void> {
  const before = sourcesOf(id);
  const after = before && (await ask(before));
  if (!before || after === undefined) return;
  // The text may have been typed in meanwhile.
  if (!isSame(before, sourcesOf(id))) return rework(id, { what, kind, place }, ask);
  if (!after) return tell("edit", (words) => words.notEdited);
  const { main, texts, cards } = after;
  const run = (): void => {
    if (!isSame(texts, before.texts)) change(id, { sources: { main, texts }, changed: Date.now() });
    if (!isSame(cards, before.cards)) changeBox({ cards });
  };
  act(what, run, kind, place);
}

/** A step is named by the entry that all its edits are in, or else by its first edit. */
function stepOf({ do: deed, key }: Edit, edits: Edit[]): Label {
  const entry = key.slice(0, 2);
  const isOfEntry = edits.length > 1 && edits.every((one) => isUnder(one.key, entry));
  const name = trailOf(isOfEntry ? entry : key);
  return (words) => words[deed === "remove" && key.length <= 2 ? "removing" : "changeTo"](name);
}

export function edit(...edits: Edit[]): void {
  const [id, [first]] = [workId.peek(), edits];
  if (!id || !first) return;
  const to_cards = showsCards.peek() && !forThisMission.peek();
  // Typing in a field is one step to undo, and each stroke on the map is one.
  const isTyping = first.do === "set" && edits.length === 1 && first.key[0] !== "board";
  const kind = isTyping ? id + to_cards + idOf(first.key) : undefined;
  const step = { what: stepOf(first, edits), kind, place: location.hash };
  pending.value = [...pending.peek(), ...edits];
  inTurn(async () => {
    await rework(id, step, (sources) => checker.ask("edit", { sources, edits, to_cards }));
    made.push(...edits);
    inTurn(read);
  });
}
