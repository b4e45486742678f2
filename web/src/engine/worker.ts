/** Runs the engine, one request at a time. */

import { gunzipSync } from "fflate";
import { answer, initSync } from "../../build/engine";
import type { Bytes, FromWorker, Language, Told, ToWorker } from "./protocol";

const PROGRESS_EVERY_MS = 100;

const post = (message: FromWorker): void => postMessage(message);
let lastProgress = 0;
let files: Told<Record<string, Bytes>> = { en: {}, fr: {} };

const listener = {
  progress(progress: string): void {
    if (performance.now() - lastProgress < PROGRESS_EVERY_MS) return;
    lastProgress = performance.now();
    post({ is: "progress", ...JSON.parse(progress) });
  },
  file(language: Language, name: string, bytes: Bytes): void {
    files[language][name] = bytes;
  },
  found(summary: string): void {
    post({ is: "found", summary: JSON.parse(summary), files });
    files = { en: {}, fr: {} };
  },
  panicked(message: string): void {
    post({ is: "crash", message });
  },
};
Object.assign(globalThis, { listener });

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if ("ask" in data) return post({ is: "answer", json: answer(data.ask, data.given) });
  const packed = Uint8Array.from(atob(data.engine), (letter) => letter.charCodeAt(0));
  try {
    initSync({ module: gunzipSync(packed) as Bytes });
  } catch {
    post({ is: "unable" });
  }
});
