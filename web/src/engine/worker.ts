/** Runs the engine, one request at a time. */

import { initSync } from "../../build/engine";
import type { Asked, Bytes, FromWorker, Language, Told, ToWorker } from "./protocol";
import { ableToWait, resume, type Work } from "./waiting";

const PROGRESS_EVERY_MS = 100;

let work: Work;
let asked: Asked;
let onLoaded: () => void;
/** A request may come before the engine does. */
let answering = new Promise<void>((resolve) => {
  onLoaded = resolve;
});
/** Those of the rest of the team. */
let portions: Bytes[] = [];
let lastProgress = 0;
let files: Told<Record<string, Bytes>> = { en: {}, fr: {} };

const post = (message: FromWorker, ...transfer: ArrayBuffer[]): void =>
  postMessage(message, { transfer });
/** The first of a team speaks for all. */
function tell(message: FromWorker): void {
  if (asked.place === 0) post(message);
}

const listener = {
  ask: (): string => asked.ask,
  given: (): string => asked.given,
  progress(progress: string): void {
    if (performance.now() - lastProgress < PROGRESS_EVERY_MS) return;
    lastProgress = performance.now();
    tell({ is: "progress", ...JSON.parse(progress) });
  },
  file(language: Language, name: string, bytes: Bytes): void {
    files[language][name] = bytes;
  },
  found(summary: string): void {
    tell({ is: "found", summary: JSON.parse(summary), files });
    files = { en: {}, fr: {} };
  },
  offer: (bytes: Bytes): void => post({ is: "portion", bytes }, bytes.buffer),
  portion: (index: number): Bytes | undefined => portions[index],
  answered: (json: string): void => tell({ is: "answer", json }),
  crashed: (message: string): void => post({ is: "crash", message }),
};
Object.assign(globalThis, { listener });

function load(module: WebAssembly.Module): void {
  work = ableToWait(initSync({ module }).work);
  onLoaded();
}

async function answer(next: Asked): Promise<void> {
  asked = next;
  await work(next.place, next.size);
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if ("module" in data) load(data.module);
  else if ("ask" in data) answering = answering.then(() => answer(data)).catch(reportError);
  else {
    portions = data.portions;
    resume();
  }
});
