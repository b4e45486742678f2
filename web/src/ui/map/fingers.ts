/** On a touch screen a tap paints, a held finger draws, a swipe scrolls, and two fingers zoom. */

import type { DOMAttributes } from "preact";
import { useRef } from "preact/hooks";
import { zoom } from "./drawing";

const HOLD_MS = 300;
/** A finger that strays less than this has not moved. */
const SLACK_PX = 8;
const LARGEST_SQUARE_PX = 64;

export interface Point {
  clientX: number;
  clientY: number;
}

/** One stroke, by whatever makes it. */
export interface Pen {
  press(at: Point): void;
  drag(at: Point): void;
  release(isDrawn: boolean): void;
}

type Gesture =
  | { is: "touch"; at: Point; timer: number }
  | { is: "stroke" }
  | { is: "pinch"; anchor: DOMPoint; pxPerSpread: number };

const apart = (a: Point, b: Point): number =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

const between = (a: Point, b: Point): DOMPoint =>
  new DOMPoint((a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2);

/** Gives the squares this size, with the map's point `anchor` under the point `at` of the screen. */
function zoomOn(svg: SVGSVGElement, size: number, anchor: DOMPoint, at: DOMPoint): void {
  const [view, { width }] = [svg.parentElement, svg.viewBox.baseVal];
  const isWhole = size * width <= (view?.clientWidth ?? 0);
  zoom.value = isWhole ? undefined : Math.min(size, LARGEST_SQUARE_PX);
  // At once, since the view cannot scroll to what is not laid out yet.
  svg.style.cssText = styleOf(width);
  const now = anchor.matrixTransform(svg.getScreenCTM() ?? undefined);
  view?.scrollBy(now.x - at.x, now.y - at.y);
}

/** For a map that is this many squares wide, rulers included. */
export const styleOf = (width: number): string =>
  zoom.value ? `width: ${width * zoom.value}px; max-height: none` : "";

export function useFingers(pen: Pen): DOMAttributes<SVGSVGElement> {
  const gesture = useRef<Gesture | undefined>(undefined);
  const become = (next?: Gesture): void => {
    if (gesture.current?.is === "touch") clearTimeout(gesture.current.timer);
    if (gesture.current?.is === "stroke") pen.release(false);
    gesture.current = next;
  };
  return {
    onTouchStart(event) {
      const [[first, second], toScreen] = [event.touches, event.currentTarget.getScreenCTM()];
      become();
      if (first && second && toScreen) {
        event.preventDefault();
        const anchor = between(first, second).matrixTransform(toScreen.inverse());
        become({ is: "pinch", anchor, pxPerSpread: toScreen.a / apart(first, second) });
      } else if (first && event.cancelable) {
        // A touch that stops a scroll cannot be cancelled, and is meant for nothing else.
        const at = { clientX: first.clientX, clientY: first.clientY };
        const hold = (): void => {
          become({ is: "stroke" });
          pen.press(at);
        };
        become({ is: "touch", at, timer: window.setTimeout(hold, HOLD_MS) });
      }
    },
    onTouchMove(event) {
      const [[first, second], now] = [event.touches, gesture.current];
      if (!first || !now) return;
      if (second && now.is !== "pinch") become();
      else if (now.is === "touch") {
        if (apart(now.at, first) > SLACK_PX) become();
      } else {
        event.preventDefault();
        if (now.is === "stroke") pen.drag(first);
        else if (second) {
          const size = now.pxPerSpread * apart(first, second);
          zoomOn(event.currentTarget, size, now.anchor, between(first, second));
        }
      }
    },
    onTouchEnd(event) {
      const now = event.touches.length === 0 ? gesture.current : undefined;
      if (now?.is === "touch") pen.press(now.at);
      if (now && now.is !== "pinch") pen.release(true);
      become();
    },
    onTouchCancel: () => become(),
    onContextMenu: (event) => gesture.current && event.preventDefault(),
  };
}
