/** The engine in a worker of its own, which is replaced when it is stopped or crashes. */

import { signal } from "@preact/signals";
import type { Asks, FromWorker, News, ToWorker } from "./protocol";

declare const WORKER_SOURCE: string;

const SCRIPT = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
const ENGINE = document.getElementById("engine")?.textContent ?? "";

/** The end of a gzip file is its checksum and its size. */
export const ENGINE_DIGEST = ENGINE.slice(-16);
/** The browser has no WebAssembly, or not the kind that the engine needs. */
export const isUnable = signal(false);

/** JSON escapes half an emoji, and no other character from that range. The engine cannot read it. */
export const wellFormed = (json: string): string =>
  json.replace(/\\\\|\\ud[89a-f]\w\w/g, (found) => (found.length > 2 ? "\ufffd" : found));

interface Waiting {
  settle: (json: string | undefined) => void;
  onNews: ((news: News) => void) | undefined;
}

export class Engine {
  #worker: Worker | undefined;
  /** The worker answers in this order. */
  #waiting: Waiting[] = [];

  constructor(private readonly onCrash: (message: string) => void) {}

  /** Loading takes a moment, so it may be done ahead of the first request. */
  load(): void {
    if (!isUnable.peek()) this.#worker ??= this.#start();
  }

  /** Gives undefined if the worker is stopped, or crashes, before it answers. */
  ask<Name extends keyof Asks>(
    ask: Name,
    given: Asks[Name][0],
    onNews?: (news: News) => void,
  ): Promise<Asks[Name][1] | undefined> {
    if (isUnable.peek()) return Promise.resolve(undefined);
    this.#worker ??= this.#start();
    const request: ToWorker = { ask, given: wellFormed(JSON.stringify(given)) };
    this.#worker.postMessage(request);
    return new Promise((resolve) => {
      this.#waiting.push({ settle: (json) => resolve(json && JSON.parse(json)), onNews });
    });
  }

  /** A busy worker hears no message, and a page from a file can share no memory with it. */
  stop(): void {
    if (this.#waiting.length > 0) this.#end();
  }

  #end(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { settle } of this.#waiting.splice(0)) settle(undefined);
  }

  #start(): Worker {
    const worker = new Worker(SCRIPT);
    const hear = (message: FromWorker): void => {
      if (worker !== this.#worker) return;
      if (message.is === "answer") this.#waiting.shift()?.settle(message.json);
      else if (message.is === "unable") {
        this.#end();
        isUnable.value = true;
      } else if (message.is === "crash") {
        this.#end();
        this.onCrash(message.message);
      } else this.#waiting[0]?.onNews?.(message);
    };
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => hear(data);
    worker.onerror = (error) => {
      error.preventDefault();
      hear({ is: "crash", message: error.message });
    };
    worker.postMessage({ engine: ENGINE } satisfies ToWorker);
    return worker;
  }
}
