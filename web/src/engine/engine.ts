/** The engine in a worker of its own or a team of them, replaced when it is stopped or crashes. */

import { compiled, isUnable } from "./compiled";
import type { Asks, Bytes, FromWorker, News, ToWorker } from "./protocol";

export { TEAM_SIZE } from "./waiting";

declare const WORKER_SOURCE: string;

const SCRIPT = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** JSON escapes half an emoji, and no other character from that range. The engine cannot read it. */
export const wellFormed = (json: string): string =>
  json.replace(/\\\\|\\ud[89a-f]\w\w/g, (found) => (found.length > 2 ? "\ufffd" : found));

interface Waiting {
  settle: (json: string | undefined) => void;
  onNews: ((news: News) => void) | undefined;
}

export class Engine {
  /** By place. */
  #workers: Worker[] = [];
  /** The first worker answers in this order. */
  #waiting: Waiting[] = [];
  /** What the workers have found so far in the games that they are sharing out. */
  #portions: Bytes[] = [];

  constructor(
    private readonly onCrash: (message: string) => void,
    private readonly size = 1,
  ) {}

  /** Loading takes a moment, so it may be done ahead of the first request. */
  load(count = 1): void {
    while (!isUnable.peek() && this.#workers.length < count) this.#workers.push(this.#start());
  }

  /** Gives undefined if the engine is stopped, or crashes, before it answers. */
  ask<Name extends keyof Asks>(
    ask: Name,
    asked: Asks[Name][0],
    onNews?: (news: News) => void,
  ): Promise<Asks[Name][1] | undefined> {
    if (isUnable.peek()) return Promise.resolve(undefined);
    this.load(this.size);
    const given = wellFormed(JSON.stringify(asked));
    this.#post((place) => ({ ask, given, place, size: this.size }));
    return new Promise((resolve) => {
      this.#waiting.push({ settle: (json) => resolve(json && JSON.parse(json)), onNews });
    });
  }

  /** A busy worker hears no message, and a page from a file can share no memory with it. */
  stop(): void {
    if (this.#waiting.length > 0) this.#end();
  }

  #post(message: (place: number) => ToWorker): void {
    for (const [place, worker] of this.#workers.entries()) worker.postMessage(message(place));
  }

  #dismissFrom(place: number): void {
    for (const worker of this.#workers.splice(place)) worker.terminate();
  }

  #end(): void {
    this.#dismissFrom(0);
    this.#portions = [];
    for (const { settle } of this.#waiting.splice(0)) settle(undefined);
  }

  #hear(message: FromWorker, place: number): void {
    if (message.is === "portion") {
      this.#portions[place] = message.bytes;
      if (Object.keys(this.#portions).length < this.size) return;
      const portions = this.#portions.splice(0);
      this.#post((own) => ({ portions: portions.toSpliced(own, 1) }));
    } else if (message.is === "answer") {
      this.#waiting.shift()?.settle(message.json);
      // Each holds an engine in memory.
      if (this.#waiting.length === 0) this.#dismissFrom(1);
    } else if (message.is === "crash") {
      this.#end();
      this.onCrash(message.message);
    } else this.#waiting[0]?.onNews?.(message);
  }

  #start(): Worker {
    const worker = new Worker(SCRIPT);
    const hear = (message: FromWorker): void => {
      if (this.#workers.includes(worker)) this.#hear(message, this.#workers.indexOf(worker));
    };
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => hear(data);
    worker.onerror = (error) => {
      error.preventDefault();
      hear({ is: "crash", message: error.message });
    };
    compiled.then(
      (module) => worker.postMessage({ module } satisfies ToWorker),
      () => this.#end(),
    );
    return worker;
  }
}
