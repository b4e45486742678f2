/** The games played at the table, and the level to play next. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Advice, Ladder } from "../engine/protocol";
import { checker, outline } from "../state/outline";
import { work } from "../state/route";
import { change } from "../state/shelf";
import { isStale, study } from "../state/study";
import type { Work } from "../state/work";
import { day, language, say, signed } from "../words/language";
import { PlayButton } from "./answer/PlayButton";
import { Select } from "./fields/choices";
import { IconButton, Panel } from "./fields/entries";

function useAdvice({ sources, games }: Work, ladder: Ladder): Advice | undefined {
  const [advice, setAdvice] = useState<Advice | undefined>(undefined);
  const told = language.value;
  useEffect(() => {
    const asked = checker.ask("advise", { sources, ladder, games, language: told });
    void asked.then((answer) => setAdvice(answer ?? undefined));
  }, [sources, ladder, games, told]);
  return advice;
}

function Log({ open, advice }: { open: Work; advice: Advice | undefined }): JSX.Element {
  const { id, games } = open;
  const items = games.map(({ won, level, played }, index) => {
    const counted = advice?.counted_at[index];
    return (
      <li key={played}>
        <b class={won ? "won" : "lost"}>{won ? say.value.won : say.value.lost}</b>
        <span>
          {say.value.level(signed(counted ?? level.number))}
          {counted === null && ` (${say.value.notCounted})`}
        </span>
        <span class="quiet">{day(played)}</span>
        <IconButton
          icon="×"
          label={say.value.remove(day(played))}
          act={() => change(id, { games: games.toSpliced(index, 1) })}
        />
      </li>
    );
  });
  return (
    <Panel title={say.value.gamesNoted(games.length)}>
      <ol class="list">{items.reverse()}</ol>
    </Panel>
  );
}

function Record({ open, ladder }: { open: Work; ladder: Ladder }): JSX.Element {
  const [words, advice] = [say.value, useAdvice(open, ladder)];
  const [chosen, choose] = useState<number | undefined>(undefined);
  const level = ladder.levels.find((one) => one.number === (chosen ?? advice?.level ?? 0));
  const note = (won: boolean): void => {
    if (!level) return;
    const played = Date.now();
    change(open.id, { games: [...open.games, { won, level, played }], changed: played });
    choose(undefined);
  };
  return (
    <>
      {advice && (
        <Panel title={words.nextLevel}>
          <div class="advice" role="status">
            <b>{signed(advice.level)}</b>
            <p>{advice.text ?? words.firstGame}</p>
          </div>
        </Panel>
      )}
      <Panel title={words.levelPlayed}>
        <div class="buttons outcome">
          <Select
            aria-label={words.levelPlayed}
            options={ladder.levels.map(({ number }) => [`${number}`, words.level(signed(number))])}
            value={level?.number}
            onChoose={(number) => choose(Number(number))}
          />
          <button type="button" class="main" onClick={() => note(true)}>
            {words.iWon}
          </button>
          <button type="button" class="main lost" onClick={() => note(false)}>
            {words.iLost}
          </button>
        </div>
        <p class="sentence">{level?.words[language.value]}</p>
      </Panel>
      {open.games.length > 0 && <Log open={open} advice={advice} />}
    </>
  );
}

export function Games(): JSX.Element {
  const [words, open] = [say.value, work.value];
  const found = isStale.value ? undefined : study.value?.summary?.ladder;
  const isOther = found && JSON.stringify(found.levels) !== JSON.stringify(open?.ladder?.levels);
  return (
    <div class="narrow-page">
      <p class="lede">{words.gamesAbout}</p>
      {open && isOther && (
        <div class="note">
          <p>{words.otherLadder}</p>
          <button type="button" onClick={() => change(open.id, { ladder: found })}>
            {words.takeLadder}
          </button>
        </div>
      )}
      {open?.ladder && !outline.value?.playable && <p class="note">{words.mendFirst}</p>}
      {open?.ladder ? (
        <Record open={open} ladder={open.ladder} />
      ) : (
        <Panel title={words.nextLevel} about={words.noLadder}>
          <PlayButton depth="quick" label={words.findLevels} />
        </Panel>
      )}
    </div>
  );
}
