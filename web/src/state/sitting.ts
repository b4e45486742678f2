/** The game that is played on screen: what is kept of it, and what the engine says of it. */

import { batch, computed, signal } from "@preact/signals";
import { Engine } from "../engine/engine";
import type {
  Entry,
  Lesson,
  Level,
  Sentence,
  Suggestion,
  TableView,
  Told,
} from "../engine/protocol";
import { language } from "../words/language";
import { type KeptSitting, keepSitting, keptSitting } from "./keptSitting";
import { tellCrash } from "./notices";
import { outline } from "./outline";
import { sources, workId } from "./route";
import { mayWrite } from "./tabs";

/** What the engine last showed. It tells only the lines that are new. */
export interface Shown {
  of: string;
  table: TableView;
  /** The lines before those of the table. */
  past: Sentence[];
  /** The legend and the rules, as HTML. */
  key: string;
}

const [engine, coach] = [new Engine(tellCrash), new Engine(tellCrash)];
/** The thinking opponent has learnt together with its coach. Any other coach trains apart. */
const coachOf = ({ game }: KeptSitting): Engine => (game.terms.is_duel ? engine : coach);
const last = signal<Shown | "stranded" | undefined>(undefined);
const nameOf = (kept: KeptSitting | undefined): string =>
  `${workId.value}/${kept?.game.seed}/${kept?.game.entries.length}/${language.value}`;

/** It changes whenever the engine must be asked again. */
export const wanted = computed(() => nameOf(keptSitting.value));
export const shown = computed(() =>
  typeof last.value === "object" && last.value.of === wanted.value ? last.value : undefined,
);
export const isStranded = computed(() => last.value === "stranded");
/** The line of the table that is being looked at. Past the last, its question is asked. */
export const cursor = signal(0);
/** Why the engine refused the last thing that it was asked. */
export const refusal = signal("");
export const isBusy = signal(false);

/** Shows a game after one more entry, if any, and keeps it as it then is. */
async function sit(kept: KeptSitting, entry: Entry | null, before?: Shown): Promise<void> {
  const [asked, seen] = [wanted.peek(), before?.table.seen ?? 0];
  isBusy.value = true;
  const sat = await engine.ask("sit", { game: kept.game, entry, seen, language: language.peek() });
  batch(() => {
    isBusy.value = false;
    if (!sat || asked !== wanted.peek()) return;
    refusal.value = sat.is === "refused" ? sat.reason : "";
    if (sat.is === "stranded") last.value = "stranded";
    if (sat.is !== "table") return;

    const { table, check } = sat;
    const isNews = entry !== null || kept.game.check === null;
    const game = { ...kept.game, check, entries: kept.game.entries.concat(entry ?? []) };
    const won = table.question.is === "over" ? table.question.won : null;
    if (isNews) keepSitting({ ...kept, game, won });
    // With no order to review the coach only trains, so that it is ready when it is wanted.
    if (!before) void review({ ...kept, game: { ...game, entries: [], check: null } });
    const [of, key] = [wanted.peek(), sat.key ?? before?.key ?? ""];
    if (before && table.lines.length === 0) {
      const { lines, recording } = before.table;
      last.value = { ...before, of, table: { ...table, lines, recording } };
    } else {
      last.value = { of, table, key, past: before ? [...before.past, ...before.table.lines] : [] };
      cursor.value = isNews ? 0 : table.lines.length;
    }
  });
}

/** Plays the kept game again from its start, unless it is shown already. */
export function resume(): void {
  const kept = keptSitting.peek();
  if (shown.peek()) return;
  last.value = undefined;
  if (kept) void sit(kept, null);
}

export async function begin(level: Level, isDuel: boolean): Promise<void> {
  const [given, digest] = [sources.peek(), outline.peek()?.playable?.rules];
  if (!given || !digest || isBusy.peek()) return;
  isBusy.value = true;
  const rules = await engine.ask("fix_rules", { sources: given });
  isBusy.value = false;
  if (!rules || given !== sources.peek()) return;
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  const game = {
    terms: { rules, level: level.values, is_duel: isDuel },
    seed,
    entries: [],
    check: null,
  };
  await sit({ game, level, digest, hinted: false, won: null }, null);
}

export function enter(entry: Entry): void {
  const [kept, before] = [keptSitting.peek(), shown.peek()];
  if (kept && before && !isBusy.peek() && mayWrite()) void sit(kept, entry, before);
}

/** The game counts as hinted from the moment that a hint is shown. */
export async function hint(figure: number): Promise<Suggestion | undefined> {
  const [kept, asked] = [keptSitting.peek(), wanted.peek()];
  if (!kept || isBusy.peek()) return undefined;
  isBusy.value = true;
  const found = await coachOf(kept).ask("hint", {
    game: kept.game,
    figure,
    language: language.peek(),
  });
  isBusy.value = false;
  if (!found || asked !== wanted.peek()) return undefined;
  keepSitting({ ...kept, hinted: true });
  return found;
}

export const review = async (kept: KeptSitting): Promise<Told<Lesson[]> | undefined> =>
  (await coachOf(kept).ask("review", { game: kept.game })) ?? undefined;

/** Gives up waiting for a training or a review. */
export function stopWaiting(): void {
  engine.stop();
  coach.stop();
}

/** Clears the table. A game that is conceded is noted as lost. */
export function leave(concedes: boolean): void {
  const kept = keptSitting.peek();
  stopWaiting();
  batch(() => {
    if (kept && concedes) keepSitting({ ...kept, won: false });
    keepSitting(null);
  });
}
