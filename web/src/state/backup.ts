/** One file that holds the whole collection. Opening it adds to what is there, and drops nothing. */

import { computed } from "@preact/signals";
import * as v from "valibot";
import { wellFormed } from "../engine/engine";
import type { Table } from "../engine/protocol";
import { overlaid } from "../scenario/layers";
import { save } from "./download";
import { act } from "./history";
import { tell } from "./notices";
import { inTurn } from "./outline";
import { aside, box, change, changeBox, keep, nameOfAside, setAside, shelf } from "./shelf";
import { isWriter } from "./tabs";
import {
  isSame,
  jsonIn,
  type NotedGame,
  newId,
  parsed,
  readBox,
  readWork,
  type Work,
} from "./work";

const FORMAT = "hybrid-balance backup";

/** Each record has its own version, and is read as it would be from the browser's storage. */
const Backup = v.object({
  format: v.literal(FORMAT),
  box: v.unknown(),
  works: v.array(v.unknown()),
  aside: v.array(v.string()),
});

const allGames = (): NotedGame[] => [...shelf.value.values()].flatMap(({ games }) => games);

export const gamesNotBackedUp = computed(
  () => allGames().filter(({ played }) => played > box.value.backedUp).length,
);

export function saveBackup(): void {
  inTurn(() => {
    const backup: v.InferInput<typeof Backup> = {
      format: FORMAT,
      box: box.peek(),
      works: [...shelf.peek().values()],
      aside: [...aside.peek().values()],
    };
    const now = new Date();
    save(`hybrid-backup-${now.toLocaleDateString("sv")}.json`, wellFormed(JSON.stringify(backup)));
    if (isWriter.peek()) changeBox({ backedUp: now.getTime() });
  });
}

/** A mission whose text differs from that of its namesake here is kept beside it. */
function mergeWork(theirs: Work): void {
  const known = new Set(allGames().map(({ played }) => played));
  const games = theirs.games.filter(({ played }) => !known.has(played));
  const twin = [...shelf.peek().values()].find(
    ({ id, sources }) => id.startsWith(theirs.id) && isSame(sources, theirs.sources),
  );
  if (twin) {
    change(twin.id, {
      games: [...twin.games, ...games].sort((a, b) => a.played - b.played),
      ladder:
        twin.games.length > 0 ? (twin.ladder ?? theirs.ladder) : (theirs.ladder ?? twin.ladder),
      sitting: twin.sitting ?? theirs.sitting,
    });
  } else {
    const id = shelf.peek().has(theirs.id) ? `${theirs.id}-${newId()}` : theirs.id;
    keep({ ...theirs, id, games });
  }
}

/** Where both have a value, the one that is here stays until the person chooses the other. */
function mergeCards(theirs: Table): void {
  const cards = overlaid(overlaid(box.peek().cards, theirs), box.peek().cards);
  changeBox({ cards });
  if (isSame(overlaid(cards, theirs), cards)) return;
  const take = (): void => changeBox({ cards: overlaid(box.peek().cards, theirs) });
  const offer = { label: "takeCards", act: () => act((say) => say.myCards, take) } as const;
  tell("cards", (say) => say.cardsDiffer, offer);
}

export const isBackup = (head: string): boolean => /^\s*\{\s*"format":\s*"hybrid-b/.test(head);

export function openBackup(name: string, text: string): void {
  const backup = parsed(Backup, jsonIn(wellFormed(text)));
  if (!backup) {
    tell("file", (say) => say.fileRefused(name, say.damagedFile));
    return;
  }
  const [works, theirs] = [backup.works.map(readWork), readBox(backup.box)];
  const damaged = [...backup.works.filter((_, at) => !works[at]?.isWhole)]
    .concat(theirs.isWhole ? [] : [backup.box ?? null])
    .map((one) => JSON.stringify(one));
  const restored = works.flatMap(({ kept }) => kept ?? []);
  const wasBackedUp = gamesNotBackedUp.peek() === 0;
  act(
    (say) => say.opening(name),
    () => {
      restored.forEach(mergeWork);
      mergeCards(theirs.kept?.cards ?? {});
      if (wasBackedUp) changeBox({ backedUp: Date.now() });
    },
  );
  for (const one of [...backup.aside, ...damaged]) setAside(one);
  for (const one of damaged) tell("aside", (say) => say.unreadable(nameOfAside(name, one)));
  const games = restored.flatMap((work) => work.games).length;
  tell("file", (say) => say.restored(restored.length, games));
}
