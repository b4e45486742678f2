/** The map to draw on, with a mouse, a finger or the keyboard. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Corners, Spot } from "../../engine/protocol";
import { isSame, line, only, painted, signAt, widthOf } from "../../scenario/squares";
import { say } from "../../words/language";
import { draw, nameOf, paint, rows, stroke, tool } from "./drawing";
import { type Pen, type Point, styleOf, useFingers } from "./fingers";
import { Frame, Marks, Rulers } from "./Marks";
import { Tiles } from "./Tiles";

/** The squares that the rulers and the frame add to each side. */
const MARGIN = 1.1;
const ARROWS: Record<string, Spot> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function Board(): JSX.Element {
  const [width, height, now] = [widthOf(rows.value), rows.value.length, tool.value];
  const svg = useRef<SVGSVGElement>(null);
  /** From where a drag or a span began, to the square that is pointed at. */
  const cursor = useSignal(only({ x: 0, y: 0 }));
  /** What the pointer has covered since it went down. */
  const covered = useSignal<Corners[] | undefined>(undefined);
  useEffect(() => {
    const ring = svg.current?.querySelector(":focus-visible .cursor");
    if (!covered.peek()) ring?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [cursor.value]);

  const onBoard = (x: number, y: number): Spot => ({
    x: Math.max(0, Math.min(width - 1, Math.floor(x))),
    y: Math.max(0, Math.min(height - 1, Math.floor(y))),
  });
  const under = ({ clientX, clientY }: Point): Spot => {
    const toBoard = svg.current?.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toBoard);
    return onBoard(x, y);
  };
  const pen: Pen = {
    press(at) {
      cursor.value = only(under(at));
      covered.value = [cursor.value];
    },
    drag(point) {
      const [{ from, to }, at] = [cursor.value, under(point)];
      if (!covered.value || isSame(at, to)) return;
      const isBrush = stroke.value === "brush" && "sign" in now;
      cursor.value = { from: isBrush ? at : from, to: at };
      covered.value = isBrush ? [...covered.value, ...line(to, at).map(only)] : [cursor.value];
    },
    release(isDrawn) {
      if (covered.value && isDrawn) draw(covered.value);
      covered.value = undefined;
      cursor.value = only(cursor.value.to);
    },
  };
  const point = (event: PointerEvent): void => {
    if (event.pointerType === "touch") return;
    if (event.type === "pointermove") pen.drag(event);
    else if (event.type !== "pointerdown") pen.release(event.type === "pointerup");
    else if (event.button === 0) {
      svg.current?.setPointerCapture(event.pointerId);
      pen.press(event);
    }
  };
  const type = (event: KeyboardEvent): void => {
    // Some keyboards type `#` with AltGr, which reads as Ctrl and Alt.
    if (event.metaKey || event.ctrlKey !== event.altKey) return;
    const [{ from, to }, arrow] = [cursor.value, ARROWS[event.key]];
    const isSign = /^[#.+G*X1-9]$/i.test(event.key);
    if (isSign) paint(event.key.toUpperCase(), [cursor.value]);
    else if (event.key === " " || event.key === "Enter") draw([cursor.value]);
    else if (!arrow) return;
    event.preventDefault();
    const by = arrow ?? { x: isSign ? 1 : 0, y: 0 };
    const next = onBoard(to.x + by.x, to.y + by.y);
    cursor.value = { from: arrow && event.shiftKey ? from : next, to: next };
  };

  const shown = covered.value && "sign" in now && painted(rows.value, now.sign, covered.value);
  const sign = signAt(rows.value, cursor.value.to);
  const names: Record<string, string> = say.value.signs;
  return (
    <>
      <div class="board-view">
        <svg
          ref={svg}
          class={`board ${covered.value ? "pressed" : ""}`}
          style={styleOf(width + MARGIN)}
          viewBox={`-1 -1 ${width + MARGIN} ${height + MARGIN}`}
          role="application"
          aria-label={say.value.board}
          aria-describedby="board-keys"
          tabindex={0}
          onPointerDown={point}
          onPointerMove={point}
          onPointerUp={point}
          onPointerCancel={point}
          onKeyDown={type}
          {...useFingers(pen)}
        >
          <Tiles rows={shown || rows.value} />
          <Rulers width={width} height={height} />
          <Marks />
          <Frame around={cursor.value} kind="cursor" />
        </svg>
      </div>
      <p class="quiet">
        <b role="status">
          {nameOf(cursor.value)} · {/[1-9]/.test(sign) ? `${names[1]} ${sign}` : names[sign]}
        </b>{" "}
        <span id="board-keys">{say.value.boardKeys}</span>
        <span class="by-touch">{say.value.boardFingers}</span>
      </p>
    </>
  );
}
