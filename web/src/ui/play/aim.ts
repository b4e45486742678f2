/** The order that a person is putting together, from what the engine's menu allows. */

import type { Command, Frame, Menu, MenuDeed, TableView } from "../../engine/protocol";
import type { Square } from "./GameBoard";

export interface Aim {
  figure: number;
  at: Square;
  /** What to offer first, if it can be done there. */
  first?: Partial<Pick<Command, "deed" | "victim">>;
}

export const isSame = (a: Square, b: Square): boolean => a[0] === b[0] && a[1] === b[1];

/** The figures as they stand when the question is asked. */
export const piecesOf = ({ recording }: TableView) => recording.scenes.at(-1)?.pieces ?? [];

export const menusOf = ({ question }: TableView): Menu[] =>
  question.is === "order" ? question.griffons : [];

const menuOf = (table: TableView, { figure }: Aim): Menu | undefined =>
  menusOf(table).find((menu) => menu.figure === figure);

export function squareOf(table: TableView, figure: number): Square {
  return piecesOf(table).find(([one]) => one === figure)?.[1] ?? [0, 0];
}

export const aimOf = (table: TableView, figure: number): Aim => ({
  figure,
  at: squareOf(table, figure),
});

export function deedsOf(table: TableView, aim: Aim): MenuDeed[] {
  const menu = menuOf(table, aim);
  const there = menu?.squares.find(({ at }) => isSame(at, aim.at));
  const deeds = there?.deeds.flatMap((index) => menu?.deeds[index] ?? []) ?? [];
  const isFirst = ({ deed, victim }: MenuDeed): boolean =>
    victim === aim.first?.victim && deed === (aim.first.deed ?? deed);
  return [...deeds.filter(isFirst), ...deeds.filter((one) => !isFirst(one))];
}

/** A tap on a Griffon picks it, and one on an enemy the nearest square from which to attack it. */
export function tapped(table: TableView, aim: Aim, square: Square): Aim {
  const [figure] =
    piecesOf(table).find(([one, at]) => {
      const size = table.recording.figures[one]?.size ?? 1;
      return at.every((start, axis) => [0, size - 1].includes((square[axis] ?? 0) - start));
    }) ?? [];
  const [menu, plain] = [menuOf(table, aim), { figure: aim.figure, at: square }];
  if (figure === undefined || figure === aim.figure || !menu) return plain;
  if (menusOf(table).some((other) => other.figure === figure)) return aimOf(table, figure);
  const away = (at: Square): number => Math.hypot(at[0] - aim.at[0], at[1] - aim.at[1]);
  const [nearest] = menu.squares
    .filter(({ deeds }) => deeds.some((index) => menu.deeds[index]?.victim === figure))
    .sort((a, b) => away(a.at) - away(b.at));
  return nearest ? { figure: aim.figure, at: nearest.at, first: { victim: figure } } : plain;
}

/** The board while an order is awaited: the squares in reach, and the order as it stands. */
export function preview(table: TableView, aim: Aim) {
  const [menu, from, [deed]] = [
    menuOf(table, aim),
    squareOf(table, aim.figure),
    deedsOf(table, aim),
  ];
  const shades = { near: [] as Square[], far: [] as Square[], attack: [] as Square[] };
  for (const { at, is_far, deeds } of menu?.squares ?? []) {
    const attacks = deeds.some((index) => menu?.deeds[index]?.victim != null);
    shades[attacks ? "attack" : is_far ? "far" : "near"].push(at);
  }
  const frame: Frame = { scene: table.recording.scenes.length - 1, figure: aim.figure, at: from };
  if (deed && !isSame(from, aim.at)) frame.to = aim.at;
  if (deed?.victim != null) frame.blow = { victim: deed.victim, shot: deed.is_shot, hit: true };
  // A figure that has just been picked is seen with all its reach, and an attack with its victim.
  const reach = isSame(from, aim.at) ? (menu?.squares.map(({ at }) => at) ?? []) : [];
  return {
    frame,
    more: {
      shades: { ...shades, cursor: deed ? [] : [aim.at] },
      sight: [aim.at, ...(frame.blow ? [squareOf(table, frame.blow.victim)] : reach)],
    },
  };
}
