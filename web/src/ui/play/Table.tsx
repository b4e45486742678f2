/** A game in progress: how it stands, its board, and what is told or asked. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Frame, Sentence, TableView } from "../../engine/protocol";
import { cursor, refusal } from "../../state/sitting";
import { say } from "../../words/language";
import { type Aim, aimOf, menusOf, preview, squareOf, tapped } from "./aim";
import { GameBoard, type Square } from "./GameBoard";
import { useKeys } from "./keys";
import { glide, isHeading, usePlayback } from "./pace";
import { CardQuestion, OrderQuestion } from "./Questions";

/** Those that stand under the question, on a screen that has room for them. */
const RECENT_LINES = 30;

interface StandingProps {
  table: TableView;
  frame: Frame | undefined;
  /** None unless an order is awaited. */
  aim: Aim | undefined;
  onAim: (aim: Aim) => void;
}

function Standing({ table, frame, aim, onAim }: StandingProps): JSX.Element {
  const [words, { scenes, standings, figures }] = [say.value.table, table.recording];
  const scene = scenes[frame?.scene ?? 0];
  const status = standings[scene?.standing ?? 0];
  const griffons = scene?.pieces.filter(([, , side]) => side === "griffon") ?? [];
  const ready = aim ? menusOf(table).map(({ figure }) => figure) : [];
  return (
    <div class="standing">
      <p class="task">
        <b>{status?.round}</b> {status?.task}
      </p>
      <div class="roster">
        {griffons.map(([figure, , , health]) => (
          <button
            key={figure}
            type="button"
            disabled={!ready.includes(figure)}
            aria-pressed={figure === aim?.figure}
            aria-label={words.health(figures[figure]?.name ?? "", health)}
            onClick={() => onAim(aimOf(table, figure))}
          >
            {figures[figure]?.badge} <span>♥{Math.max(health, 0)}</span>
          </button>
        ))}
      </div>
      <p class="hand">
        <span class={status?.hand.length ? "unseen" : "quiet"}>
          {status?.hand.length ? words.hand : words.noCard}
        </span>
        {status?.hand.map((points, index) => (
          <b key={index} title={words.hand}>
            {points}
          </b>
        ))}
      </p>
    </div>
  );
}

export const Lines = ({ lines }: { lines: Sentence[] }): JSX.Element => {
  const list = useRef<HTMLOListElement>(null);
  useEffect(
    () => list.current?.scrollTo(0, list.current.scrollHeight),
    [lines.length, lines.at(-1)],
  );
  return (
    <ol class="lines" ref={list}>
      {lines.map(({ text, weight }, index) => (
        <li key={index} class={`line-${weight}`}>
          {text}
        </li>
      ))}
    </ol>
  );
};

/** The activation that is going by, as far as it has got. */
function Telling({ lines, waits }: { lines: Sentence[]; waits: boolean }): JSX.Element {
  const [words, told] = [say.value.table, lines.slice(0, cursor.value + 1)];
  const goTo = (line: number) => () => {
    cursor.value = line;
  };
  return (
    <>
      <div class="telling" aria-live="polite">
        <Lines lines={told.slice(Math.max(told.findLastIndex(isHeading), 0))} />
      </div>
      <div class="buttons going">
        {waits && (
          <button type="button" class="answer" onClick={goTo(cursor.value + 1)}>
            {words.next}
          </button>
        )}
        <button type="button" class={waits ? "once" : "answer once"} onClick={goTo(lines.length)}>
          {words.skip}
        </button>
      </div>
    </>
  );
}

function useAim(table: TableView): [Aim | undefined, (aim: Aim) => void] {
  const [chosen, choose] = useState<{ seen: number; aim: Aim } | undefined>(undefined);
  const { question, seen } = table;
  const first = question.is === "order" ? aimOf(table, question.called) : undefined;
  return [first && chosen?.seen === seen ? chosen.aim : first, (aim) => choose({ seen, aim })];
}

function pictured(table: TableView, aim: Aim | undefined) {
  const { question, recording } = table;
  const [told, scene] = [recording.frames[cursor.value], recording.scenes.length - 1];
  if (told) return { frame: told, more: { glide: glide() } };
  if (aim) return preview(table, aim);
  if (question.is !== "card") return { frame: recording.frames.at(-1), more: {} };
  const { attacker: figure, victim, shot } = question;
  const frame = { scene, figure, at: squareOf(table, figure), blow: { victim, shot, hit: false } };
  return { frame, more: {} };
}

interface TableProps {
  table: TableView;
  /** All that has been told. */
  log: Sentence[];
  isHinted: boolean;
  /** What to show in place of a question, once the game is over. */
  ending: JSX.Element;
}

export function Table({ table, log, isHinted, ending }: TableProps): JSX.Element {
  const [words, { question, lines, recording }] = [say.value.table, table];
  const [[isWhole, setWhole], [fits, setFits]] = [useState(false), useState(true)];
  const [waits, isTelling] = [usePlayback(lines), cursor.value < lines.length];
  const [chosen, onAim] = useAim(table);
  const aim = isTelling ? undefined : chosen;
  const section = useRef<HTMLElement>(null);
  useEffect(() => section.current?.scrollIntoView({ block: "end" }), []);
  useKeys(section, table, aim, onAim);
  const tap = (square: Square): void => {
    const isOnBoard = recording.map[square[1]]?.[square[0]] !== undefined;
    if (aim && isOnBoard) onAim(tapped(table, aim, square));
  };
  const picture = pictured(table, aim);
  return (
    <section class="game-table" ref={section} aria-label={words.game}>
      <Standing table={table} frame={picture.frame} aim={aim} onAim={onAim} />
      <div class="felt">
        <GameBoard
          {...picture}
          recording={recording}
          isWhole={isWhole}
          label={words.board}
          onTap={tap}
          onFit={setFits}
        />
        {!fits && (
          <button type="button" aria-pressed={isWhole} onClick={() => setWhole(!isWhole)}>
            {isWhole ? words.closer : words.whole}
          </button>
        )}
      </div>
      <div class="desk">
        {refusal.value && (
          <p class="error" role="alert">
            {refusal.value}
          </p>
        )}
        {isTelling && <Telling lines={lines} waits={waits} />}
        {aim && (
          <OrderQuestion
            key={table.seen}
            table={table}
            aim={aim}
            onAim={onAim}
            isHinted={isHinted}
          />
        )}
        {!isTelling && question.is === "card" && <CardQuestion {...question} />}
        {!isTelling && question.is === "over" && ending}
        {!isTelling && (
          <div class="recent" aria-hidden="true">
            <Lines lines={log.slice(-RECENT_LINES)} />
          </div>
        )}
      </div>
    </section>
  );
}
