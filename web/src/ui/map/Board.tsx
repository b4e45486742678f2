/** The map to draw on, with a mouse, a finger or the keyboard. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import {
  line,
  painted,
  type Rectangle,
  rectangleName,
  type Square,
  signAt,
  widthOf,
} from "../../scenario/squares";
import { say } from "../../words/language";
import { draw, isEnlarged, paint, rows, stroke, tool } from "./drawing";
import { Frame, Marks, Rulers } from "./Marks";
import { Tiles } from "./Tiles";

const LARGE_SQUARE_PX = 34;
const ARROWS: Record<string, Square> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function Board(): JSX.Element {
  const [width, height, now] = [widthOf(rows.value), rows.value.length, tool.value];
  const svg = useRef<SVGSVGElement>(null);
  /** From where a drag or a span began, to the square that is pointed at. */
  const cursor = useSignal<Rectangle>([
    { x: 0, y: 0 },
    { x: 0, y: 0 },
  ]);
  /** What the pointer has covered since it went down. */
  const covered = useSignal<Rectangle[] | undefined>(undefined);
  useEffect(() => {
    const ring = svg.current?.querySelector(":focus-visible .cursor");
    if (!covered.peek()) ring?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [cursor.value]);

  const onBoard = (x: number, y: number): Square => ({
    x: Math.max(0, Math.min(width - 1, Math.floor(x))),
    y: Math.max(0, Math.min(height - 1, Math.floor(y))),
  });
  const under = ({ clientX, clientY }: PointerEvent): Square => {
    const toBoard = svg.current?.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toBoard);
    return onBoard(x, y);
  };
  const press = (event: PointerEvent): void => {
    if (stroke.value === "scroll" || event.button !== 0 || !event.isPrimary) return;
    svg.current?.setPointerCapture(event.pointerId);
    cursor.value = [under(event), under(event)];
    covered.value = [cursor.value];
  };
  const drag = (event: PointerEvent): void => {
    const [[first, last], at] = [cursor.value, under(event)];
    if (!covered.value || !event.isPrimary || (at.x === last.x && at.y === last.y)) return;
    const isBrush = stroke.value === "brush" && "sign" in now;
    cursor.value = [isBrush ? at : first, at];
    const passed = line(last, at).map((one): Rectangle => [one, one]);
    covered.value = isBrush ? [...covered.value, ...passed] : [cursor.value];
  };
  const release = (event: PointerEvent): void => {
    if (covered.value && event.type === "pointerup") draw(covered.value);
    covered.value = undefined;
    cursor.value = [cursor.value[1], cursor.value[1]];
  };
  const type = (event: KeyboardEvent): void => {
    // Some keyboards type `#` with AltGr, which reads as Ctrl and Alt.
    if (event.metaKey || event.ctrlKey !== event.altKey) return;
    const [[first, last], arrow] = [cursor.value, ARROWS[event.key]];
    const isSign = /^[#.+G*X1-9]$/i.test(event.key);
    if (isSign) paint(event.key.toUpperCase(), [cursor.value]);
    else if (event.key === " " || event.key === "Enter") draw([cursor.value]);
    else if (!arrow) return;
    event.preventDefault();
    const by = arrow ?? { x: isSign ? 1 : 0, y: 0 };
    const next = onBoard(last.x + by.x, last.y + by.y);
    cursor.value = [arrow && event.shiftKey ? first : next, next];
  };

  const shown = covered.value && "sign" in now && painted(rows.value, now.sign, covered.value);
  const sign = signAt(rows.value, cursor.value[1]);
  const names: Record<string, string> = say.value.signs;
  const large = (width + 1) * LARGE_SQUARE_PX;
  return (
    <>
      <div class="board-view">
        <svg
          ref={svg}
          class={`board ${stroke.value} ${covered.value ? "pressed" : ""}`}
          style={isEnlarged.value ? `width: ${large}px; max-height: none` : ""}
          viewBox={`-1 -1 ${width + 1.1} ${height + 1.1}`}
          role="application"
          aria-label={say.value.board}
          aria-describedby="board-keys"
          tabindex={0}
          onPointerDown={press}
          onPointerMove={drag}
          onPointerUp={release}
          onPointerCancel={release}
          onKeyDown={type}
        >
          <Tiles rows={shown || rows.value} />
          <Rulers width={width} height={height} />
          <Marks />
          <Frame around={cursor.value} kind="cursor" />
        </svg>
      </div>
      <p class="quiet">
        <b role="status">
          {rectangleName(cursor.value)} · {/[1-9]/.test(sign) ? `${names[1]} ${sign}` : names[sign]}
        </b>{" "}
        <span id="board-keys">{say.value.boardKeys}</span>
      </p>
    </>
  );
}
