/** How fast the lines of a game go by. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Sentence, Weight } from "../../engine/protocol";
import { cursor } from "../../state/sitting";

/** What each multiplies the times by. By hand, each activation waits for a tap. */
export const PACES = { byHand: 1, slow: 2.5, normal: 1, fast: 0.35, none: 0 };
export const pace = signal<keyof typeof PACES>("normal");

const MILLISECONDS: Record<Weight, number> = {
  round: 600,
  griffon: 0,
  scorpion: 350,
  major: 750,
  minor: 250,
};

export const isHeading = (line: Sentence | undefined): boolean =>
  line !== undefined && line.weight !== "major" && line.weight !== "minor";

export const glide = (): number =>
  matchMedia("(prefers-reduced-motion: reduce)").matches
    ? 0
    : Math.min(500, 450 * PACES[pace.value]);

/** Moves the cursor on, and tells whether it is waiting for a tap. */
export function usePlayback(lines: Sentence[]): boolean {
  const [at, chosen] = [cursor.value, pace.value];
  const [line, next] = [lines[at], lines[at + 1]];
  const waits = chosen === "byHand" && line !== undefined && (!next || isHeading(next));
  useEffect(() => {
    if (!line || waits) return;
    const goOn = (): void => {
      cursor.value = chosen === "none" ? lines.length : at + 1;
    };
    const timer = setTimeout(goOn, MILLISECONDS[line.weight] * PACES[chosen]);
    return () => clearTimeout(timer);
  }, [lines, at, chosen]);
  return waits;
}
