/** The person's collection, and its copy in the browser's storage: one record to a key. */

import { batch, computed, effect, signal } from "@preact/signals";
import { wellFormed } from "../engine/engine";
import { overlaid } from "../scenario/layers";
import { dismiss, tell } from "./notices";
import { isWriter, mayWrite } from "./tabs";
import { type Box, EMPTY_BOX, jsonIn, newId, readBox, readWork, type Work } from "./work";

const WORK = "hybrid-balance:work:";
const BOX = "hybrid-balance:box";
const ASIDE = "hybrid-balance:aside:";
/** Space may be freed by another page, which this one does not hear of. */
const RETRY_MS = 2000;

export type Kept = Work | Box;
export type Records = ReadonlyMap<string, Kept>;

export const records = signal<Records>(new Map([[BOX, EMPTY_BOX]]));
/** What could not be read whole, by its key, as it is stored. */
export const aside = signal<ReadonlyMap<string, string>>(new Map());
/** Counts the changes that other tabs have made. */
export const heard = signal(0);

export const box = computed(() => (records.value.get(BOX) ?? EMPTY_BOX) as Box);
export const shelf = computed((): ReadonlyMap<string, Work> => {
  const works = [...records.value].filter(([key]) => key !== BOX) as [string, Work][];
  return new Map(works.map(([, work]) => [work.id, work]));
});

/** What this tab last read or wrote under each key, and the record that it stood for. */
const stored = new Map<string, { text?: string; kept: Kept | undefined }>([
  [BOX, { kept: EMPTY_BOX }],
]);

const isWaiting = (key: string): boolean => records.peek().get(key) !== stored.get(key)?.kept;
const waiting = (): string[] =>
  [...new Set([...stored.keys(), ...records.peek().keys()])].filter(isWaiting);

function withEntry<T>(map: ReadonlyMap<string, T>, key: string, value?: T): Map<string, T> {
  const changed = new Map(map);
  if (value === undefined) changed.delete(key);
  else changed.set(key, value);
  return changed;
}

function show(key: string, kept: Kept | undefined): void {
  records.value = withEntry(records.peek(), key, kept);
}

/** Merely naming `localStorage` throws where it is refused. */
function withStorage(use: (storage: Storage) => void): boolean {
  try {
    use(localStorage);
    return true;
  } catch {
    return false;
  }
}

function hear(key: string, text: string | undefined): void {
  const json = text && !key.startsWith(ASIDE) && jsonIn(wellFormed(text));
  const read = key === BOX ? readBox(json) : readWork(json);
  const kept = key === BOX || key === WORK + read.kept?.id ? read.kept : undefined;
  const isWhole = text === undefined || (kept && read.isWhole && wellFormed(text) === text);
  const mine = isWaiting(key) ? records.peek().get(key) : undefined;
  aside.value = withEntry(aside.peek(), key, isWhole ? undefined : text);
  stored.set(key, { text, kept });
  show(key, kept);
  heard.value = heard.peek() + 1;
  if (!mine || mine === EMPTY_BOX) return;
  // This tab has a change that it could not store: neither version may be lost.
  if (key === BOX) {
    show(key, { ...box.peek(), cards: overlaid(box.peek().cards, (mine as Box).cards) });
  } else {
    const id = kept ? newId() : (mine as Work).id;
    show(WORK + id, { ...(mine as Work), id });
    if (kept) tell("tabs", (say) => say.bothKept);
  }
}

function follow(): void {
  withStorage((storage) =>
    batch(() => {
      for (const key of new Set([...stored.keys(), ...Object.keys(storage)])) {
        const isOurs = key === BOX || key.startsWith(WORK) || key.startsWith(ASIDE);
        const text = storage.getItem(key) ?? undefined;
        if (isOurs && text !== stored.get(key)?.text) hear(key, text);
      }
    }),
  );
}

function put(storage: Storage, key: string, text: string | undefined, kept?: Kept): void {
  if (text === undefined) storage.removeItem(key);
  else storage.setItem(key, text);
  stored.set(key, { text, kept });
}

function putAside(storage: Storage, text: string): void {
  const key = ASIDE + newId();
  put(storage, key, text);
  aside.value = withEntry(aside.peek(), key, text);
}

function write(storage: Storage, key: string): void {
  const [kept, damaged] = [records.peek().get(key), aside.peek().get(key)];
  if (damaged !== undefined) putAside(storage, damaged);
  aside.value = withEntry(aside.peek(), key);
  put(storage, key, kept && wellFormed(JSON.stringify(kept)), kept);
}

let isRefused = false;

/** Stores all that waits. What is removed goes first, as it makes room. */
function flush(): void {
  if (waiting().length > 0 && mayWrite()) {
    follow();
    const isThere = (key: string): number => Number(records.peek().has(key));
    for (const key of waiting().sort((a, b) => isThere(a) - isThere(b))) {
      withStorage((storage) => write(storage, key));
    }
  }
  const wasRefused = isRefused;
  isRefused = waiting().length > 0;
  if (!isRefused) dismiss("storage");
  else if (!wasRefused) {
    tell("storage", (say) => (isWriter.value ? say.storageRefused : say.takeOverToKeep));
  }
}

export function setRecords(changes: Iterable<[string, Kept | undefined]>): void {
  batch(() => {
    for (const [key, kept] of changes) show(key, kept);
    flush();
  });
}

export const keep = (work: Work): void => setRecords([[WORK + work.id, work]]);
export const discard = (id: string): void => setRecords([[WORK + id, undefined]]);
export const changeBox = (changes: Partial<Box>): void =>
  setRecords([[BOX, { ...box.peek(), ...changes }]]);

/** Inside `act` it can be undone. */
export function change(id: string, changes: Partial<Work>): void {
  const work = shelf.peek().get(id);
  if (work) keep({ ...work, ...changes });
}

export function setAside(text: string): void {
  if (![...aside.peek().values()].includes(text)) withStorage((storage) => putAside(storage, text));
}

/** What could be read of it stays. */
export function dropAside(key: string): void {
  aside.value = withEntry(aside.peek(), key);
  withStorage((storage) => put(storage, key, undefined));
  flush();
}

/** The title of the mission that it held, if that much can be read. */
export const nameOfAside = (key: string, text: string): string =>
  /"title": ?"([^"]+)"/.exec(text)?.[1] ?? key;

follow();
for (const [key, text] of aside.peek()) {
  if (!key.startsWith(ASIDE)) tell("aside", (say) => say.unreadable(nameOfAside(key, text)));
}
addEventListener("storage", follow);
isWriter.subscribe(follow);
effect(() => {
  if (!isWriter.value) return;
  const retry = setInterval(flush, RETRY_MS);
  return () => clearInterval(retry);
});
addEventListener("beforeunload", (event) => {
  flush();
  if (isRefused) event.preventDefault();
});
