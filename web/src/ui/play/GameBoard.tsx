/** A replay's own board and key. They keep their styles in a shadow tree, apart from the page's. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import style from "../../../../src/report/render/templates/board.css" with { type: "text" };
import { drawBoard } from "../../../../src/report/render/templates/board.js";
import symbols from "../../../../src/report/render/templates/board_symbols.html" with {
  type: "text",
};
import type { Frame, Recording } from "../../engine/protocol";

export type Square = [column: number, row: number];

/** A square that a finger can hit, in pixels. */
const FINGER = 28;
const OWN_STYLE = `
  #view { display: grid; height: 100%; overflow: auto; overscroll-behavior-x: contain; touch-action: manipulation; user-select: none; }
  #board { margin: auto; cursor: var(--cursor); }
  .near { fill: #8fb4f0; opacity: .6; }
  .far { fill: #8fb4f0; opacity: .24; }
  .attack { fill: #f59b7a; opacity: .65; }
  .near, .far, .attack { stroke: #fff; }
  .cursor { fill: none; stroke: var(--ink); stroke-width: 2.5; }
  h2 { margin: .8em 0 .3em; font: bold 1.05rem var(--serif); }
  .quiet { color: var(--muted); font-size: .875rem; }`;

function fill(host: HTMLElement, html: string): ShadowRoot {
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  root.innerHTML = `<style>${style}${OWN_STYLE}</style>${symbols}${html}`;
  return root;
}

/** `html` is the engine's, in which the user's words are escaped. */
export function BoardKey({ html }: { html: string }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (host.current && fill(host.current, html)), [html]);
  return <div class="drawn" ref={host} />;
}

type Drawn = ReturnType<typeof drawBoard>;

interface GameBoardProps {
  recording: Recording<unknown>;
  frame: Frame | undefined;
  more?: Parameters<Drawn["show"]>[2];
  isWhole?: boolean;
  label: string;
  onTap?: (square: Square) => void;
  onFit?: (fits: boolean) => void;
}

/** It stays with the game that it is first given. */
export function GameBoard(props: GameBoardProps): JSX.Element {
  const { recording, frame, more, isWhole = false, label, onTap, onFit } = props;
  const host = useRef<HTMLDivElement>(null);
  const [drawn, setDrawn] = useState<Drawn | undefined>(undefined);

  useLayoutEffect(() => {
    if (!host.current) return;
    const root = fill(host.current, '<div id="view" tabindex="-1"><svg id="board"></svg></div>');
    const [view, svg] = [root.getElementById("view"), root.querySelector<SVGElement>("#board")];
    if (!view || !svg) return;
    const observer = new ResizeObserver(() => {
      const room = { height: view.offsetHeight, least: onTap ? FINGER : undefined, isWhole };
      const board = drawBoard(view, svg, recording, room);
      setDrawn(board);
      onFit?.(board.fits);
    });
    observer.observe(host.current);
    return () => observer.disconnect();
  }, [isWhole]);

  const showing = JSON.stringify([frame, more]);
  useLayoutEffect(() => frame && drawn?.show(recording, frame, more), [drawn, recording, showing]);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the table listens to the keys
    <div
      class="drawn game-board"
      role="img"
      aria-label={label}
      ref={host}
      onClick={(event) => drawn && onTap?.(drawn.squareAt(event))}
    />
  );
}
