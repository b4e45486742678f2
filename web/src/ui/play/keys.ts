/** The keyboard at the table. A control that has the focus keeps its own keys. */

import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { TableView } from "../../engine/protocol";
import { type Aim, aimOf, deedsOf, menusOf, tapped } from "./aim";
import type { Square } from "./GameBoard";

const STEPS: Record<string, Square> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function useKeys(
  section: RefObject<HTMLElement | null>,
  table: TableView,
  aim: Aim | undefined,
  onAim: (aim: Aim) => void,
): void {
  const press = (selector: string, index = 0): void =>
    section.current?.querySelectorAll<HTMLElement>(selector)[index]?.click();

  function actionOf({ key, repeat, target }: KeyboardEvent): (() => void) | undefined {
    const step = STEPS[key];
    if (aim && step) {
      const at: Square = [aim.at[0] + step[0], aim.at[1] + step[1]];
      return () => {
        // Or Enter would go to the button that was last pressed.
        if (target instanceof HTMLElement) target.blur();
        if (table.recording.map[at[1]]?.[at[0]]) onAim({ figure: aim.figure, at });
      };
    }
    if (repeat) return undefined;
    if (/^[1-9]$/.test(key)) return () => press(".answer", Number(key) - 1);
    if (key.toLowerCase() === "h") return () => press(".hint");
    if (aim && key.toLowerCase() === "n") {
      const ready = menusOf(table).map(({ figure }) => figure);
      const next = ready[(ready.indexOf(aim.figure) + 1) % ready.length] ?? aim.figure;
      return () => onAim(aimOf(table, next));
    }
    if (target instanceof Element && target.matches("button, a, summary, input")) return undefined;
    if (key === " ") return () => press(".going .answer");
    if (key !== "Enter") return undefined;
    const isOnFigure = aim && deedsOf(table, aim).length === 0;
    return () => (isOnFigure ? onAim(tapped(table, aim, aim.at)) : press(".answer"));
  }

  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const isTyping = event.target instanceof Element && event.target.closest("select, dialog");
      const isModified = event.ctrlKey || event.metaKey || event.altKey;
      const action = isTyping || isModified ? undefined : actionOf(event);
      if (action) event.preventDefault();
      action?.();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}
