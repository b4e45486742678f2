/** The page's language, and how it writes numbers. */

import { computed, effect, signal } from "@preact/signals";
import type { Language } from "../engine/protocol";
import { en } from "./en";
import { fr } from "./fr";

const KEY = "hybrid-balance:language";

function first(): Language {
  let chosen: string | null = null;
  try {
    chosen = localStorage.getItem(KEY);
  } catch {
    // The shelf tells the user that storage is refused.
  }
  return (chosen ?? navigator.language).startsWith("fr") ? "fr" : "en";
}

export const language = signal<Language>(first());
export const say = computed(() => ({ en, fr })[language.value]);

export function speak(chosen: Language): void {
  language.value = chosen;
  try {
    localStorage.setItem(KEY, chosen);
  } catch {
    // It then lasts until the page is closed.
  }
}

effect(() => {
  document.documentElement.lang = language.value;
});

export const count = (number: number): string => number.toLocaleString(language.value);

/** A rate that is not quite 0 or 100% keeps a decimal, so that it is not read as certain. */
export const percent = (rate: number): string =>
  rate.toLocaleString(language.value, {
    style: "percent",
    maximumFractionDigits: rate < 0.01 || rate > 0.99 ? 2 : 0,
  });

export const signed = (number: number): string =>
  number.toLocaleString(language.value, { signDisplay: "exceptZero" });

export const day = (time: number): string =>
  new Date(time).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
