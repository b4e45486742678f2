/** The games that the person has played, the ladder that they play on, and the level to play next. */

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Advice, Level } from "../engine/protocol";
import { language, signed } from "../words/language";
import { act, type Label } from "./history";
import { checker, outline } from "./outline";
import { sources, work, workId } from "./route";
import { change, shelf } from "./shelf";
import { study } from "./study";
import { isWriter } from "./tabs";
import { isSame, type KeptLadder, type NotedGame, oddsAt, type Work } from "./work";

const rules = computed(() => outline.value?.playable?.rules);
const kept = computed(() => work.value?.ladder ?? undefined);

/** The mission's ladder, unless the rules have changed since it was found. */
export const ladder = computed(() =>
  rules.value && (kept.value?.rules ?? rules.value) === rules.value ? kept.value : undefined,
);

/** The ladder of the last answer, if it is not the one that the person plays on. */
export const offered = computed(() => {
  const found = study.value?.summary?.ladder ?? undefined;
  const isTaken = isSame(found?.levels, ladder.value?.levels) && !ladder.value?.isDoubted;
  return isTaken ? undefined : (found as KeptLadder | undefined);
});

/** Hints and duels say nothing of how a person does alone against the Virtual Player. */
const counts = ({ screen = "unaided" }: NotedGame): boolean => screen === "unaided";

const games = computed(() => work.value?.games);
const counted = computed(() => games.value?.filter(counts) ?? []);

/** The games of all missions whose difficulty is known, as text so that it changes only with them. */
const everywhere = computed(() => {
  const all = [...shelf.value.values()].flatMap((one) => one.games).filter(counts);
  const placed = all.filter(({ odds }) => odds !== null).sort((a, b) => a.played - b.played);
  return JSON.stringify(placed.map(({ won, odds }) => ({ won, odds })));
});

export interface Counsel extends Advice {
  /** The level at which a game counts on that ladder, or null. Undefined if it was not asked. */
  levelOf: (game: NotedGame) => number | null | undefined;
}

function adviceOn(on: ReadonlySignal<KeptLadder | undefined>): ReadonlySignal<Counsel | undefined> {
  const last = signal<{ ladder: KeptLadder; counsel: Counsel } | undefined>(undefined);
  effect(() => {
    const [ladder, games, given] = [on.value, counted.value, sources.peek()];
    if (!ladder || !given) return;
    const asked = { ladder, games, record: JSON.parse(everywhere.value), language: language.value };
    void checker.ask("advise", { sources: given, ...asked }).then((advice) => {
      const levelOf = (game: NotedGame): number | null | undefined =>
        advice?.counted_at[games.indexOf(game)];
      last.value = advice ? { ladder, counsel: { ...advice, levelOf } } : undefined;
    });
  });
  return computed(() => (last.value?.ladder === on.value ? last.value?.counsel : undefined));
}

export const advice = adviceOn(ladder);
export const adviceIfTaken = adviceOn(offered);

/** A level that is known by its number alone. Level 0 is the mission as it stands. */
export const bareLevel = (number: number): Level => ({
  number,
  values: {},
  words: { en: "", fr: "" },
});

/** A game gets its difficulty from the first ladder of its rules. */
function placed(game: NotedGame, on: KeptLadder | null): NotedGame {
  const isPlaced = game.odds !== null || !on || game.rules !== on.rules;
  const { number, values } = game.level;
  const level = on?.levels.find((one) =>
    Object.keys(values).length > 0 ? isSame(one.values, values) : one.number === number,
  );
  return isPlaced || !level ? game : { ...game, odds: oddsAt(on, level.number) };
}

const named =
  ({ won, level }: NotedGame): Label =>
  (say) =>
    say.gameAt(won, signed(level.number));

interface Outcome {
  won: boolean;
  level?: Level | undefined;
  screen?: NotedGame["screen"];
  /** Those that it was begun with, if the mission may have changed since. */
  rules?: string | undefined;
}

export function noteGame(outcome: Outcome, id = workId.peek() ?? ""): void {
  const open = shelf.peek().get(id);
  if (!open) return;
  // Its time is also what tells it from other games.
  const played = Math.max(Date.now(), (open.games.at(-1)?.played ?? 0) + 1);
  const game: NotedGame = {
    ...{ won: outcome.won, screen: outcome.screen, level: outcome.level ?? bareLevel(0) },
    ...{ played, rules: outcome.rules ?? rules.peek() ?? null, odds: null },
  };
  const games = [...open.games, placed(game, open.ladder)];
  act(
    (say) => say.noting(named(game)(say)),
    () => change(id, { games, changed: played }),
  );
}

export function removeGame({ id, games }: Work, game: NotedGame): void {
  const run = (): void => change(id, { games: games.filter((one) => one !== game) });
  act((say) => say.removing(named(game)(say)), run);
}

function setLadder({ id, games }: Work, ladder: KeptLadder): void {
  change(id, { ladder, games: games.map((game) => placed(game, ladder)) });
}

export function takeLadder(open: Work, ladder: KeptLadder): void {
  act(
    (say) => say.takingLadder,
    () => setLadder(open, ladder),
  );
}

effect(() => {
  const [open, found, now] = [work.value, offered.value, rules.value];
  if (!open || !now || !isWriter.value) return;
  if (open.ladder?.rules === null) {
    // Version 1 noted no rules. They are taken to be these, so that the next edit is noticed.
    const games = open.games.map((game) => ({ ...game, rules: game.rules ?? now }));
    change(open.id, { ladder: { ...open.ladder, rules: now }, games });
  } else if (found && (!open.ladder || open.games.length === 0)) {
    // Once games are noted, their ladder stays until the person takes another.
    setLadder(open, found);
  }
});
