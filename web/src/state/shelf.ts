/** All the user's missions, kept in the browser and in step between its tabs. */

import { signal } from "@preact/signals";
import { dismiss, tell } from "./notices";
import { newId, readWork, type Work } from "./work";

const PREFIX = "hybrid-balance:work:";

export const shelf = signal<ReadonlyMap<string, Work>>(new Map());
/** What this tab last read or wrote, by id. Anything else there is another tab's. */
const seen = new Map<string, string>();
/** The works that storage would not take. */
const unkept = new Set<string>();

function show(id: string, work: Work | undefined): void {
  const works = new Map(shelf.peek());
  if (work) works.set(id, work);
  else works.delete(id);
  shelf.value = works;
}

/** Merely naming `localStorage` throws where it is refused. */
function withStorage(use: (storage: Storage) => void): boolean {
  try {
    use(localStorage);
    return true;
  } catch {
    tell("storage", (say) => say.storageRefused);
    return false;
  }
}

function read(storage: Storage, id: string): void {
  const stored = storage.getItem(PREFIX + id);
  const work = stored === null ? undefined : readWork(stored);
  if (stored !== null && work) seen.set(id, stored);
  if (stored === null || work) show(id, work);
  else tell("tabs", (say) => say.storageUnreadable);
}

/** Sets aside what another tab has stored there unheard, so that both versions are kept. */
function keepTheirs(storage: Storage, id: string): void {
  const theirs = storage.getItem(PREFIX + id);
  if (theirs === null || theirs === seen.get(id)) return;
  const [copy, work] = [newId(), readWork(theirs)];
  storage.setItem(PREFIX + copy, work ? JSON.stringify({ ...work, id: copy }) : theirs);
  seen.set(id, theirs);
  read(storage, copy);
  tell("tabs", (say) => say.bothKept);
}

export function keep(work: Work): void {
  show(work.id, work);
  const isKept = withStorage((storage) => {
    keepTheirs(storage, work.id);
    const stored = JSON.stringify(work);
    storage.setItem(PREFIX + work.id, stored);
    seen.set(work.id, stored);
  });
  if (!isKept) unkept.add(work.id);
  else if (unkept.delete(work.id) && unkept.size === 0) dismiss("storage");
}

export function change(id: string, changes: Partial<Work>): void {
  const work = shelf.peek().get(id);
  if (work) keep({ ...work, ...changes });
}

export function discard(id: string): void {
  show(id, undefined);
  unkept.delete(id);
  withStorage((storage) => storage.removeItem(PREFIX + id));
}

const idIn = (key: string | null): string[] =>
  key?.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : [];

withStorage((storage) => {
  for (const id of Object.keys(storage).flatMap(idIn)) read(storage, id);
});
addEventListener("storage", ({ key }) => {
  for (const id of idIn(key)) if (!unkept.has(id)) withStorage((storage) => read(storage, id));
});
addEventListener("beforeunload", (event) => {
  if (unkept.size > 0) event.preventDefault();
});
