/** The games that the person has played, and the level to play next. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { outline } from "../state/outline";
import {
  advice,
  adviceIfTaken,
  bareLevel,
  ladder,
  noteGame,
  offered,
  removeGame,
  takeLadder,
} from "../state/record";
import { work } from "../state/route";
import type { NotedGame, Work } from "../state/work";
import { day, language, say, signed } from "../words/language";
import { PlayButton } from "./answer/PlayButton";
import { Select } from "./fields/choices";
import { IconButton, Panel } from "./fields/entries";
import { BackupReminder } from "./missions/Keeping";

/** Those that can be noted before the mission's own are known, as from a printed sheet. */
const BARE_LEVELS = Array.from({ length: 21 }, (_, index) => bareLevel(index - 10));

function Row({ open, game }: { open: Work; game: NotedGame }): JSX.Element {
  const [words, counted] = [say.value, advice.value?.levelOf(game)];
  const remarks = [
    game.screen && words.onScreen[game.screen],
    counted === null && words.notCounted,
  ];
  return (
    <li>
      <b class={game.won ? "won" : "lost"}>{game.won ? words.won : words.lost}</b>
      <span>
        {[words.level(signed(counted ?? game.level.number)), ...remarks]
          .filter(Boolean)
          .join(" · ")}
      </span>
      <span class="quiet">{day(game.played)}</span>
      <IconButton
        icon="×"
        label={words.remove(day(game.played))}
        act={() => removeGame(open, game)}
      />
    </li>
  );
}

function NextLevel({ open }: { open: Work }): JSX.Element | null {
  const [words, next] = [say.value, advice.value];
  if (!ladder.value) {
    const isStale = open.ladder && outline.value?.playable;
    return (
      <Panel title={words.nextLevel} about={isStale ? words.staleLadder : words.noLadder}>
        {!offered.value && <PlayButton depth="quick" label={words.findLevels} />}
      </Panel>
    );
  }
  return (
    <Panel title={words.nextLevel}>
      <div class="advice" role="status">
        <b>{next && signed(next.level)}</b>
        <p>
          {next?.text} {!!next?.from_record && words.fromRecord(next.from_record)}
        </p>
      </div>
      {ladder.value.isDoubted && !offered.value && (
        <>
          <p class="note">{words.doubtedLadder}</p>
          <PlayButton depth="quick" label={words.findLevels} />
        </>
      )}
    </Panel>
  );
}

function Offer({ open }: { open: Work }): JSX.Element | null {
  const [found, then] = [offered.value, adviceIfTaken.value];
  if (!found || !then) return null;
  const left = then.counted_at.filter((level) => level !== null).length;
  return (
    <div class="note">
      <p>{say.value.otherLadder(left, open.games.length)}</p>
      <button type="button" class="once" onClick={() => takeLadder(open, found)}>
        {say.value.takeLadder}
      </button>
    </div>
  );
}

function Outcome(): JSX.Element {
  const [words, levels] = [say.value, ladder.value?.levels ?? BARE_LEVELS];
  const [chosen, choose] = useState<number | undefined>(undefined);
  const at = (number: number | undefined) => levels.find((one) => one.number === number);
  const level = at(chosen) ?? at(advice.value?.level) ?? at(0);
  const note = (won: boolean): void => {
    noteGame({ won, level });
    choose(undefined);
  };
  return (
    <Panel title={words.levelPlayed}>
      <div class="buttons outcome">
        <Select
          aria-label={words.levelPlayed}
          options={levels.map(({ number }) => [`${number}`, words.level(signed(number))])}
          value={level?.number}
          onChoose={(number) => choose(Number(number))}
        />
        <button type="button" class="main once" onClick={() => note(true)}>
          {words.iWon}
        </button>
        <button type="button" class="main lost once" onClick={() => note(false)}>
          {words.iLost}
        </button>
      </div>
      <p class="sentence">{level?.words[language.value] || words.levelZero}</p>
    </Panel>
  );
}

export function Games(): JSX.Element | null {
  const open = work.value;
  if (!open) return null;
  return (
    <div class="narrow-page">
      <p class="lede">{say.value.gamesAbout}</p>
      <Offer open={open} />
      <NextLevel open={open} />
      {outline.value?.playable && <Outcome />}
      {open.games.length > 0 && (
        <Panel title={say.value.gamesNoted(open.games.length)}>
          <ol class="list">
            {open.games.toReversed().map((game) => (
              <Row key={game.played} open={open} game={game} />
            ))}
          </ol>
        </Panel>
      )}
      <BackupReminder />
    </div>
  );
}
