/** The screen on which a person plays the Griffons. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type KeptSitting, keptSitting, kindOf } from "../../state/keptSitting";
import {
  cursor,
  enter,
  isStranded,
  leave,
  resume,
  type Shown,
  shown,
  wanted,
} from "../../state/sitting";
import { say } from "../../words/language";
import { Select } from "../fields/choices";
import { Panel } from "../fields/entries";
import { BoardKey } from "./GameBoard";
import { NewGame } from "./NewGame";
import { PACES, pace } from "./pace";
import { Review } from "./Review";
import { Lines, Table } from "./Table";

function Leaving({ kept }: { kept: KeptSitting }): JSX.Element {
  const words = say.value.table;
  if (kept.won !== null) {
    return (
      <button type="button" class="main" onClick={() => leave(false)}>
        {words.newGame}
      </button>
    );
  }
  return (
    <div class="buttons">
      <button type="button" onClick={() => confirm(words.reallyConcede) && leave(true)}>
        {words.concede}
      </button>
      <button type="button" onClick={() => confirm(words.reallyDiscard) && leave(false)}>
        {words.discard}
      </button>
    </div>
  );
}

function Ending({ kept, text }: { kept: KeptSitting; text: string }): JSX.Element {
  const words = say.value.table;
  const showReview = (): void =>
    document.querySelector(".review")?.scrollIntoView({ behavior: "smooth" });
  return (
    <div class={kept.won ? "ending won" : "ending lost"}>
      <h2>{kept.won ? words.victory : words.defeat}</h2>
      <p role="status">
        {text} <span class="quiet">{words.noted[kindOf(kept)]}</span>
      </p>
      <div class="buttons">
        <button type="button" class="main" onClick={showReview}>
          {words.toReview}
        </button>
        <button type="button" onClick={() => leave(false)}>
          {words.newGame}
        </button>
      </div>
    </div>
  );
}

function Settings({ kept, shown: { table } }: { kept: KeptSitting; shown: Shown }): JSX.Element {
  const words = say.value.table;
  const paces = Object.keys(PACES) as (keyof typeof PACES)[];
  return (
    <Panel title={words.settings}>
      <div class="buttons">
        {words.pace}
        <Select
          aria-label={words.pace}
          options={paces.map((one) => [one, words.paces[one]])}
          value={pace.value}
          onChoose={(word) => {
            pace.value = paces.find((one) => one === word) ?? "normal";
          }}
        />
      </div>
      <label>
        <input
          type="checkbox"
          checked={table.by_habit}
          disabled={kept.won !== null}
          onChange={({ currentTarget }) => enter({ is: "habit", on: currentTarget.checked })}
        />
        <span>
          {words.leaveToHabit}. <span class="quiet">{table.habit}</span>
        </span>
      </label>
      <p class="quiet">{words.shades}</p>
      <p class="quiet keys">{words.keys}</p>
      <Leaving kept={kept} />
    </Panel>
  );
}

function Game({ kept, shown }: { kept: KeptSitting; shown: Shown }): JSX.Element {
  const [words, { table, past, key }] = [say.value.table, shown];
  const { question, lines } = table;
  const log = [...past, ...lines.slice(0, cursor.value + 1)];
  const isOver = question.is === "over" && cursor.value >= lines.length;
  const ending = <Ending kept={kept} text={question.is === "over" ? question.text : ""} />;
  return (
    <>
      <Table table={table} log={log} isHinted={kindOf(kept) !== "unaided"} ending={ending} />
      {isOver && <Review kept={kept} />}
      <div class="beneath">
        {!isOver && <Settings kept={kept} shown={shown} />}
        <Panel title={words.log}>
          <Lines lines={log} />
        </Panel>
      </div>
      <details class="panel">
        <summary>{words.key}</summary>
        <BoardKey html={key} />
      </details>
    </>
  );
}

export function Play(): JSX.Element {
  const [words, kept] = [say.value.table, keptSitting.value];
  useEffect(resume, [wanted.value]);
  if (!kept) return <NewGame />;
  if (shown.value) return <Game key={kept.game.seed} kept={kept} shown={shown.value} />;
  return (
    <div class="narrow-page">
      {isStranded.value ? (
        <p class="note" role="status">
          {kept.won === null ? words.stranded : words.strandedAfterEnd}
        </p>
      ) : (
        <p class="waiting" role="status">
          {kept.game.terms.is_duel ? words.training : say.value.loading}
        </p>
      )}
      <Leaving kept={kept} />
    </div>
  );
}
