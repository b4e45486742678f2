/**
 * Lets the engine wait for the rest of its team. A page from a file can share no memory, so the
 * browser suspends the engine until a message comes (JavaScript Promise Integration).
 */

export type Work = (place: number, size: number) => unknown;

const { Suspending, promising } = (globalThis.WebAssembly ?? {}) as {
  Suspending?: new (wait: () => Promise<void>) => unknown;
  promising?: (work: Work) => Work;
};

/** A training's batch has this many parts. */
const MOST_WORKERS = 8;
export const TEAM_SIZE = Suspending ? Math.min(navigator.hardwareConcurrency, MOST_WORKERS) : 1;

export let resume = (): void => {};
const untilResumed = (): Promise<void> =>
  new Promise((resolve) => {
    resume = resolve;
  });

/** The engine imports this. Alone, it never calls it. */
export const wait = Suspending ? new Suspending(untilResumed) : untilResumed;

export const ableToWait = (work: Work): Work => promising?.(work) ?? work;
