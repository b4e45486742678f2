// Written by `cargo test --release --lib typescript`, from `src/workbench`.

import type { Table, Value } from "./protocol";

export interface Asks {
  missions: [ListMissions, Array<Mission>];
  outline: [Read, Outline];
  decode: [Decode, { Ok : string } | { Err : Array<Problem> }];
  edit: [Rewrite, Sources | null];
  own_values: [ListOwnValues, Array<OwnValue>];
  give_up: [GiveUp, Sources | null];
  save: [Save, string | null];
  try: [Try, { Ok : Trial } | { Err : Array<Problem> }];
  play: [Play, null];
  make_fair: [MakeFair, FairChoices];
  advise: [Advise, Advice | null];
  fix_rules: [FixRules, string | null];
  sit: [Sit, Sat];
  hint: [AskHint, Suggestion | null];
  review: [Review, Told<Array<Lesson>> | null];
}

export type Advice = { level: number, text: string | null,
/**
 * For each game, its level on this ladder, if it has one.
 */
counted_at: Array<number | null>,
/**
 * The games of the record that the level comes from, while none counts here.
 */
from_record: number, };

/**
 * Gives nothing for a scenario with errors.
 */
export type Advise = { sources: Sources, ladder: Ladder,
/**
 * These two are in the order played.
 */
games: Array<Game>, record: Array<PastGame>, language: Language, };

/**
 * The trained player's order for a Griffon that may go next.
 */
export type AskHint = { game: ScreenGame, figure: number, language: Language, };

export type Badge = { name: string, badge: string, size: number, };

export type Blow = { victim: number, shot: boolean, hit: boolean, };

export type CardAnswer = { points: number | null, text: string, chance: number, };

/**
 * Which Griffon is activated, and what it does. Figures go by their place in the roster.
 */
export type Command = { figure: number,
/**
 * A column and a row.
 */
to: [number, number], deed: string, victim: number | null,
/**
 * None for its best.
 */
ability: string | null, };

/**
 * One condition of a row. It has a relation and a number, or a figure type, or neither.
 */
export type ConditionPieces = { negated: boolean, subject: string, relation?: string, number?: number, figure?: string, };

/**
 * A rectangle by two opposite corners, or one square.
 */
export type Corners = { from: Spot, to: Spot, };

/**
 * Gives a scenario's text, from the bytes of its file.
 */
export type Decode = { name: string, bytes: Array<number>, language: Language, };

export type Depth = "quick" | "whole";

export type Drawing = { round: number,
/**
 * Each figure with its square, side and health, and whether it is on guard.
 */
pieces: Array<[number, [number, number], string, number, boolean]>, closed: Array<number>, locked: Array<number>, untaken: Array<number>, item: [number, number] | null, goal: number, standing: number, };

export type Edit = { "do": "set", key: Key, value: Value, } | { "do": "remove", key: Key, } | { "do": "unset", key: Key, } | { "do": "order", key: Key, names: Array<string>, } | { "do": "rename", key: Key, name: string, } | { "do": "restore", key: Key, };

export type Entry = { "is": "order" } & Command | { "is": "card", points: number | null, } | { "is": "habit", on: boolean, };

export type FairChange = { key: Array<string>, label: Told<string>, old: number, new: number, };

export type FairChoice = { changes: Array<FairChange>, rate: Rate, };

export type FairChoices = {
/**
 * At least one.
 */
choices: Array<FairChoice>,
/**
 * A sentence for each lever with values that cannot be played.
 */
left_out: Array<Told<string>>, };

/**
 * A key goes to the page as its parts, and as it is written.
 */
export type Field = { key: Key, dotted: string, value: Value, is_default: boolean, bounds: [number, number] | null, choices: Array<Labelled<string>>,
/**
 * Its name and its value.
 */
words: [string, string], };

/**
 * Gives a mission's rules as one text that needs no other file, unless it has errors.
 */
export type FixRules = { sources: Sources, };

export type Frame = { scene: number, figure: number | null, at: [number, number] | null,
/**
 * Where an order that is not carried out would take the figure.
 */
to?: [number, number], path?: Array<[number, number]>, blow?: Blow, };

/**
 * One game of this mission.
 */
export type Game = { won: boolean,
/**
 * It has no values if it was noted by its number alone.
 */
level: Level, rules: string | null, };

export type GiveUp = { sources: Sources, keys: Array<Key>, adopt: boolean, };

export type Holds = "number" | "place" | "scorpion" | "griffons";

/**
 * The path to a value in a scenario. It is written out with dots, and comes in as its parts.
 */
export type Key = readonly string[];

export type Labelled<T> = { value: T, label: string, };

/**
 * What advice needs of a ladder. Browsers store it, so every later release must read it.
 */
export type Ladder = { levels: Array<Level>, odds: { log_odds: number[], easiest: number },
/**
 * The level that the report gives to someone who has yet to play.
 */
start: number,
/**
 * The digest of the rules that it was found for.
 */
rules: string | null, };

/**
 * The language of the results.
 */
export type Language = "en" | "fr";

/**
 * An order that was given, beside a better one.
 */
export type Lesson = { title: string,
/**
 * It has a frame for each of the two.
 */
recording: Recording<null>, orders: [Suggestion, Suggestion], };

export type Level = { number: number, values: Record<string, unknown>,
/**
 * Those values.
 */
words: Told<string>, };

/**
 * What the user may tick, and for whom.
 */
export type Levers = {
/**
 * The rounds, the forces and the groups, by their dotted keys.
 */
mission: Array<Labelled<string>>, thresholds: Array<Labelled<string>>, players: Array<Labelled<string>>, };

/**
 * The built-in scenarios, to choose from.
 */
export type ListMissions = Record<symbol, never>;

export type ListOwnValues = { sources: Sources, };

export type MakeFair = { sources: Sources,
/**
 * Some of the levers.
 */
keys: Array<string>,
/**
 * With none, it is whoever does best.
 */
player: string | null, };

/**
 * All that one Griffon may do.
 */
export type Menu = { figure: number, deeds: Array<MenuDeed>, squares: Array<MenuSquare>, };

export type MenuAbility = { level: string, text: string,
/**
 * That one of its tests passes, before any card or parry.
 */
chance: number, };

export type MenuDeed = { deed: string, victim: number | null, is_shot: boolean, text: string,
/**
 * The best first.
 */
abilities: Array<MenuAbility>, };

export type MenuSquare = { at: [number, number],
/**
 * It is further than a walk.
 */
is_far: boolean,
/**
 * Among the menu's, the attacks first.
 */
deeds: Array<number>, };

export type Mission = { main: string, text: string, map: Array<string>, name: Told<string>, aim: Told<string>, };

export type Outline = {
/**
 * What the files say, unless they do not even stack. Conditions and squares are in pieces.
 */
values: Table | null,
/**
 * In their order.
 */
tasks: Array<string>,
/**
 * The squares of each door.
 */
doors: Array<Array<Spot>>,
/**
 * The figure types that no other file knows.
 */
own_types: Array<string>,
/**
 * The built-in ones that can be brought back.
 */
removed_types: Array<Labelled<string>>, vocabulary: Vocabulary, fields: Array<Field>, stand_ins: Array<StandIn>, errors: Array<Problem>, warnings: Array<Problem>, playable: Playable | null, };

/**
 * A value that could be a card's, and that the mission sets itself.
 */
export type OwnValue = { key: Key, value: Value,
/**
 * What the person's cards say.
 */
card: Value | null,
/**
 * The mission can give it up.
 */
is_loose: boolean,
/**
 * It was probably typed from a printed card.
 */
is_offered: boolean, };

/**
 * One game of any mission.
 */
export type PastGame = { won: boolean,
/**
 * The log-odds that its ladder gave its level.
 */
odds: number, };

export type Play = { sources: Sources, depth: Depth, };

export type Playable = { aim: string, levers: Levers, thresholds: Array<Key>, seed: number, games: number,
/**
 * A ladder and a noted game belong to these rules, and a report to this stamp.
 */
rules: string, stamp: string, };

/**
 * An error or a warning in one language, with all that an editor needs to point at its cause.
 */
export type Problem = { message: string, help: string | null,
/**
 * The message and its help in the words of the workbench's forms, if they can mend it.
 */
form: string | null, key: string | null, parts: Key, variant: string | null, file: string | null, line: number | null, spot: Spot | null,
/**
 * The path of an included file that is not there.
 */
missing_file: string | null, };

export type Progress = { stage: Stage,
/**
 * Of this stage, if its length is known.
 */
share: number | null, };

export type Question = { "is": "order", griffons: Array<Menu>, called: number, } | { "is": "card", text: string, attacker: number, victim: number, shot: boolean, cards: Array<CardAnswer>, } | { "is": "over", won: boolean, text: string, };

/**
 * The best player's win rate.
 */
export type Rate = { value: number, low: number, high: number, games: number, band: [number, number], player: Told<string>, };

export type Read = { sources: Sources, language: Language, };

/**
 * Most steps change little, so frames share their scenes, and scenes their goals and standings.
 * A standing is what a page writes beside the board.
 */
export type Recording<S> = { map: Array<string>, columns: Array<string>, doors: Array<Array<[number, number]>>, objectives: Array<[number, number]>,
/**
 * Each with its letter.
 */
places: Array<[string, Array<[number, number]>]>, figures: Array<Badge>, goals: Array<Array<[number, number]>>, standings: Array<S>, scenes: Array<Drawing>, frames: Array<Frame>, };

/**
 * The costliest orders of a game.
 */
export type Review = { game: ScreenGame, };

/**
 * Gives nothing if an edit cannot be made.
 */
export type Rewrite = { sources: Sources, edits: Array<Edit>, to_cards: boolean, };

export type Sat = { "is": "table", table: TableView, check: number, key: string | null, } | { "is": "refused", reason: string, } | { "is": "stranded" };

/**
 * Gives the main file's text, with the cards written into it.
 */
export type Save = { sources: Sources, };

/**
 * Browsers store it, so every later release must read it.
 */
export type ScreenGame = { terms: Terms, seed: number, entries: Array<Entry>,
/**
 * That of the game after these entries. None before the game has been shown.
 */
check: number | null, };

export type Sentence = { text: string, weight: Weight, };

/**
 * Shows a game, after one more entry if there is one.
 */
export type Sit = { game: ScreenGame, entry: Entry | null,
/**
 * As the last answer gave it, or 0 to be told the whole game.
 */
seen: number, language: Language, };

/**
 * A scenario's file, those that it includes, and the person's cards.
 */
export type Sources = { main: string, texts: { [key in string]: string }, cards: Table, };

/**
 * A square of the map, counted from 0.
 */
export type Spot = { x: number, y: number, };

export type Stage = "trial" | "training" | "playing" | "variants" | "self-play" | "duel" | "look-ahead" | "ladder" | "tuning" | "thresholds" | "stand-ins";

export type StandIn = { key: Key, dotted: string, value: Value, range: Value | null, in_play: boolean, label: string, };

/**
 * What is always in view.
 */
export type Status = { round: string, task: string, hand: Array<number>, };

/**
 * An order in words, and the chance of winning after it.
 */
export type Suggestion = { command: Command, text: string, chance: number, };

/**
 * What the page shows or keeps of the findings, outside the report's own pages.
 */
export type Summary = { rate: Rate, is_glance: boolean, rests_on_stand_ins: boolean, ladder: Ladder | null,
/**
 * By how much each stand-in moves the win rate.
 */
swings: { [key in string]: number }, };

export type TableView = {
/**
 * It has a frame for each of the lines.
 */
recording: Recording<Status>, lines: Array<Sentence>,
/**
 * What to give as `seen` next time.
 */
seen: number, question: Question, by_habit: boolean,
/**
 * What the habit is.
 */
habit: string, };

export type TaskField = { name: string, label: string, holds: Holds, };

export type TaskForm = { kind: Labelled<string>, fields: Array<TaskField>, };

/**
 * What a game is played by. Browsers store it, so every later release must read it.
 */
export type Terms = {
/**
 * The text of a standalone scenario.
 */
rules: string,
/**
 * The values of a level, by key.
 */
level: Record<string, unknown>,
/**
 * It is the two-player game, against the thinking opponent, which has no levels.
 */
is_duel: boolean, };

export type Threshold = { key: Key, value: number, };

/**
 * In each language, so that the page can change its own without asking again.
 */
export type Told<T> = { en: T, fr: T, };

/**
 * The win rates of the mission's best player, on the same dice.
 */
export type Trial = { values: Array<Threshold>, before: number, after: number, is_real: boolean, };

export type Try = { sources: Sources, values: Array<Threshold>, language: Language, };

export type Vocabulary = { tasks: Array<TaskForm>,
/**
 * Each as it is when first chosen.
 */
conditions: Array<Labelled<ConditionPieces>>, relations: Array<string>,
/**
 * Those that are no figure type. The first is the default.
 */
targets: Array<Labelled<string>>, headings: Array<Labelled<string>>, modes: Array<Labelled<string>>, auto_mode: Labelled<string>,
/**
 * The first is the default.
 */
abilities: Array<Labelled<string>>,
/**
 * The places that every map has.
 */
places: Array<Labelled<string>>,
/**
 * The names of the columns of the largest map.
 */
columns: Array<string>, };

/**
 * How a line is set, and how long it deserves to be looked at.
 */
export type Weight = "round" | "griffon" | "scorpion" | "major" | "minor";
