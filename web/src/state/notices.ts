/** What the page has to tell, until it is dismissed. */

import { signal } from "@preact/signals";
import type { Words } from "../words/en";

export interface Notice {
  /** A notice replaces the last one about the same thing. */
  about: "storage" | "crash" | "file" | "tabs" | "edit" | "undo" | "aside" | "cards";
  text: (words: Words) => string;
  offer?: { label: "openAnyway" | "takeCards"; act: () => void } | undefined;
}

export const notices = signal<Notice[]>([]);

export function dismiss(about: Notice["about"]): void {
  const others = notices.peek().filter((notice) => notice.about !== about);
  if (others.length < notices.peek().length) notices.value = others;
}

export function tell(about: Notice["about"], text: Notice["text"], offer?: Notice["offer"]): void {
  dismiss(about);
  notices.value = [...notices.peek(), { about, text, offer }];
}

export const tellCrash = (message: string): void => tell("crash", (say) => say.crashed(message));
