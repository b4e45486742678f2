/** One tab writes. The others watch, until they take over or it is closed. */

import { signal } from "@preact/signals";
import { newId } from "./work";

const WRITER = "hybrid-balance:writer";
/** All are as long, so that one can replace another in a storage that is full. */
const me = newId().padEnd(24);

export const isWriter = signal(false);

function writer(): string | null {
  try {
    return localStorage.getItem(WRITER);
  } catch {
    return null;
  }
}

export function takeOver(): void {
  try {
    localStorage.setItem(WRITER, me);
  } catch {
    // The shelf tells the user that storage is full or refused.
  }
  mayWrite();
}

let awaited: string | undefined;

/** Asks the storage itself, as a tab that was frozen has heard nothing. */
export function mayWrite(): boolean {
  const tab = writer() ?? me;
  if (tab !== me && tab !== awaited) {
    awaited = tab;
    // Each tab holds the lock of its own name while it lives.
    navigator.locks?.request(tab, () => writer() === tab && takeOver()).catch(() => {});
  }
  isWriter.value = tab === me;
  return tab === me;
}

// A promise that nothing could settle might be collected, and the lock with it.
const closed = new Promise((resolve) => addEventListener("pagehide", resolve));
navigator.locks?.request(me, () => closed).catch(takeOver);
// Over plain http there are no locks to tell whether the writer lives, so the newest tab writes.
if (!navigator.locks || writer() === null) takeOver();
else mayWrite();
addEventListener("storage", mayWrite);
