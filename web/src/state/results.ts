/** Results between visits. They are too large for `localStorage`, and can be played again. */

import { ENGINE_DIGEST } from "../engine/compiled";

const STORE = "results";

export interface Result {
  /** The mission's. */
  id: string;
  /** The engine's digest of all that it was played with. */
  stamp: string;
}

const database = new Promise<IDBDatabase>((resolve, reject) => {
  const opening = indexedDB.open("hybrid-balance");
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  opening.onsuccess = () => resolve(opening.result);
  opening.onerror = reject;
}).catch(() => undefined);

/** Where the database is full or refused, results last until a reload. */
async function request<T>(make: (store: IDBObjectStore) => IDBRequest<T>): Promise<T | undefined> {
  const open = await database;
  return new Promise<T>((resolve, reject) => {
    if (!open) return reject();
    const made = make(open.transaction(STORE, "readwrite").objectStore(STORE));
    made.onsuccess = () => resolve(made.result);
    made.onerror = reject;
  }).catch(() => undefined);
}

const keyOf = ({ id, stamp }: Result): string[] => [ENGINE_DIGEST, id, stamp];

export const store = (result: Result): void =>
  void request((all) => all.put(result, keyOf(result)));
export const forget = (result: Result): void => void request((all) => all.delete(keyOf(result)));

export async function resultsOf<T extends Result>(id: string): Promise<T[]> {
  const range = IDBKeyRange.bound([ENGINE_DIGEST, id], [ENGINE_DIGEST, id, []]);
  return (await request((all) => all.getAll(range))) ?? [];
}

/** Drops those of missions that are gone, and those of another engine, which would play otherwise. */
export async function sweep(isThere: (id: string) => boolean): Promise<void> {
  for (const key of ((await request((all) => all.getAllKeys())) ?? []) as string[][]) {
    if (key[0] !== ENGINE_DIGEST || !isThere(key[1] ?? "")) await request((all) => all.delete(key));
  }
}
