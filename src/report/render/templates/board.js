// Draws the frames of a recorded game, for a replay's page and for the workbench. Every position
// and word comes from the recording.

/** @import { Drawing, Frame, Recording } from "../../../../web/src/engine/types" */
/** @typedef {[number, number]} Pair A square's column and row, or a point in pixels. */

// The side of a square, in pixels. Under READABLE, a figure has room for its letter alone.
const READABLE = 24;
const LARGEST = 44;
const MARGIN = 20; // for the rulers
const RULER_STEP = 18; // the least room for a name on a ruler

/** @type {(parent: Element, tag: string, attributes?: object, text?: string | number) => Element} */
function draw(parent, tag, attributes = {}, text = "") {
  const shape = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
  shape.textContent = `${text}`;
  return parent.appendChild(shape);
}

/** @type {(parent: Element, kind: string, at: Pair, text: string | number) => void} */
function write(parent, kind, [x, y], text) {
  draw(parent, "text", { class: kind, x, y }, text);
}

/** @type {(pair: Pair, by: number) => Pair} */
const nudged = ([x, y], by) => [x + by, y + by];

/**
 * Draws what never changes, on `board`, which scrolls within `view`.
 * @param {HTMLElement} view
 * @param {SVGElement} board
 * @param {Recording<unknown>} game
 * @param { { height: number, least?: number, isWhole: boolean } } room Squares are at least `least`
 *   pixels wide, unless the board is to be seen whole.
 */
export function drawBoard(view, board, game, { height: tallest, least = READABLE, isWhole }) {
  /** @type {Pair} */
  const extent = [game.columns.length, game.map.length];
  const fitting = Math.floor(Math.min((view.offsetWidth - MARGIN) / extent[0], (tallest - MARGIN) / extent[1]));
  const side = Math.min(LARGEST, Math.max(fitting, isWhole ? 1 : least));

  /** @type {(square: Pair, size?: number) => Pair} */
  const centre = ([x, y], size = 1) => [MARGIN + (x + size / 2) * side, MARGIN + (y + size / 2) * side];
  /** @type {(square: Pair, size: number, inset: number) => object} */
  function box(square, size, inset) {
    const [x, y] = nudged(centre(square, 0), inset);
    return { x, y, width: size * side - 2 * inset, height: size * side - 2 * inset };
  }
  /** @type {(parent: Element, kind: string, squares: Pair[]) => void} */
  function fill(parent, kind, squares) {
    const d = squares.map((at) => `M${centre(at, 0)}h${side}v${side}h${-side}z`).join("");
    draw(parent, "path", { class: kind, d });
  }
  /** @type {(symbol: string, square: Pair | undefined) => unknown} */
  const stamp = (symbol, square) => square && draw(layer, "use", { href: `#${symbol}`, ...box(square, 1, 0) });
  /** @type {(figure: number) => number} */
  const sizeOf = (figure) => game.figures[figure]?.size ?? 1;

  const [width, height] = centre(extent, 0);
  board.replaceChildren();
  board.setAttribute("width", `${width}`);
  board.setAttribute("height", `${height}`);
  board.style.fontSize = `${Math.min(side, Math.max(10, Math.round(side * 0.44)))}px`;
  const tiles = game.map.flatMap((row, y) => [...row].map((tile, x) => ({ tile, at: /** @type {Pair} */ ([x, y]) })));
  for (const [kind, pattern] of Object.entries({ floor: /[^#X]/, exit: /X/, wall: /#/ })) {
    fill(board, kind, tiles.filter(({ tile }) => pattern.test(tile)).map(({ at }) => at));
  }
  for (const { tile, at } of tiles) if (/[X1-9]/.test(tile)) write(board, "mark", centre(at), tile);
  game.places.forEach(drawPlace);
  const [layer, columnRuler, rowRuler] = [draw(board, "g"), draw(board, "g"), draw(board, "g")];
  const corner = draw(board, "rect", { class: "margin", width: MARGIN, height: MARGIN });
  draw(columnRuler, "rect", { class: "margin", width, height: MARGIN });
  draw(rowRuler, "rect", { class: "margin", width: MARGIN, height });
  const isRuled = (/** @type {number} */ index) => index % Math.ceil(RULER_STEP / side) === 0;
  game.columns.forEach((name, x) => isRuled(x) && write(columnRuler, "ruler", [centre([x, 0])[0], MARGIN / 2], name));
  game.map.forEach((_, y) => isRuled(y) && write(rowRuler, "ruler", [MARGIN / 2, centre([0, y])[1]], y + 1));
  view.onscroll = pinRulers;
  pinRulers();

  /** Outlines a place, and writes its letter in each of its parts. @param {[string, Pair[]]} place */
  function drawPlace([letter, squares]) {
    const inside = new Set(squares.map(String));
    let outline = "";
    for (const [x, y] of squares) {
      const beyond = [[x, y - 1], [x - 1, y], [x, y + 1], [x + 1, y]];
      const [top, left, bottom, right] = beyond.map((square) => !inside.has(String(square)));
      const origin = centre([x, y], 0);
      if (top) outline += `M${origin}h${side}`;
      if (left) outline += `M${origin}v${side}`;
      if (bottom) outline += `M${centre([x, y + 1], 0)}h${side}`;
      if (right) outline += `M${centre([x + 1, y], 0)}v${side}`;
      if (top && left) write(board, "letter", nudged(origin, Math.min(7, side / 2)), letter);
    }
    draw(board, "path", { class: "place", d: outline });
  }

  /** Keeps the rulers in sight while the board scrolls. */
  function pinRulers() {
    columnRuler.setAttribute("transform", `translate(0 ${view.scrollTop})`);
    rowRuler.setAttribute("transform", `translate(${view.scrollLeft})`);
    corner.setAttribute("transform", `translate(${view.scrollLeft} ${view.scrollTop})`);
  }

  /** @param {Drawing} scene */
  function drawDoorsAndObjectives({ closed, locked, untaken }) {
    game.doors.forEach((squares, door) => {
      const state = locked.includes(door) ? "locked" : closed.includes(door) ? "closed" : "open";
      for (const square of squares) stamp(`${state}-door`, square);
    });
    for (const objective of untaken) stamp("objective", game.objectives[objective]);
  }

  /** @param {Drawing["pieces"][number]} piece */
  function drawPiece([figure, square, owner, health, onGuard]) {
    const { name = "", badge = "", size = 1 } = game.figures[figure] ?? {};
    const [x, y] = centre(square, size);
    const group = draw(layer, "g");
    const rx = owner === "griffon" ? size * side : side / 7;
    draw(group, "title", {}, name);
    draw(group, "rect", { class: onGuard ? `${owner} guard` : owner, rx, ...box(square, size, 1) });
    const shown = owner === "griffon" ? badge.toUpperCase() : badge.toLowerCase();
    if (side < READABLE) write(group, "badge", [x, y], shown.replace(/\d+$/, ""));
    else {
      write(group, "badge", [x - 1, y - 2], shown);
      // The disc overlaps the square's corner, but not the edge of the board.
      const disc = nudged([x, y], (size * side) / 2 - 4);
      const [cx, cy] = [Math.min(disc[0], width - 6), Math.min(disc[1], height - 6)];
      draw(group, "circle", { class: "health", cx, cy, r: 6 });
      write(group, "points", [cx, cy], Math.max(health, 0));
    }
    return group;
  }

  /** Marks the figure of a step, its path and its attack. Returns the points that matter.
   * @type {(frame: Frame, scene: Drawing) => Pair[]} */
  function drawAction({ figure, at, to, path, blow }, { pieces }) {
    if (figure === null || !at) return [];
    const size = sizeOf(figure);
    const [start, end] = [centre(at, size), centre(to ?? at, size)];
    draw(layer, "circle", { class: "halo", cx: start[0], cy: start[1], r: size * side * 0.78 });
    const steps = path?.map((square) => centre(square, size)) ?? [];
    if (path) draw(layer, "polyline", { class: "path", points: steps.join(" ") });
    if (to) draw(layer, "rect", { class: "ghost", rx: size * side, ...box(to, size, 2) });
    const victim = pieces.find(([one]) => one === blow?.victim);
    if (!blow || !victim) return [end, steps[0] ?? start];
    const [cx, cy] = centre(victim[1], sizeOf(blow.victim));
    const kind = ["blow", blow.shot ? "shot" : "", blow.hit ? "hit" : ""].join(" ");
    draw(layer, "polyline", { class: kind, points: [end, [cx, cy]].join(" ") });
    draw(layer, "circle", { class: kind, cx, cy, r: sizeOf(blow.victim) * side * 0.72 });
    return [end, [cx, cy]];
  }

  /** Scrolls a large board, if the points are not all well in sight. The first matters most.
   * @param {Pair[]} points */
  function follow(points) {
    /** @type {(axis: 0 | 1, start: number, length: number) => number} */
    const scroll = (axis, start, length) => {
      const along = points.map((point) => point[axis]);
      const [low, high] = [Math.min(...along), Math.max(...along)];
      if (low - 2 * side >= start + MARGIN && high + 2 * side <= start + length) return start;
      const middle = high - low + 2 * side < length - MARGIN ? (low + high) / 2 : (along[0] ?? low);
      return middle - (length + MARGIN) / 2;
    };
    if (!points.length) return;
    view.scrollTo(scroll(0, view.scrollLeft, view.clientWidth), scroll(1, view.scrollTop, view.clientHeight));
    pinRulers();
  }

  /** Whom to look at in a step that is about nobody: the Griffons, unless one is in sight already.
   * @param {Drawing} scene */
  function bystanders({ pieces }) {
    const griffons = pieces.filter(([, , owner]) => owner === "griffon");
    const points = (griffons.length ? griffons : pieces).map(([, at]) => centre(at));
    /** @type {(n: number, start: number, length: number) => boolean} */
    const within = (n, start, length) => start + MARGIN + side <= n && n + side <= start + length;
    const isInSight = (/** @type {Pair} */ [x, y]) =>
      within(x, view.scrollLeft, view.clientWidth) && within(y, view.scrollTop, view.clientHeight);
    return points.some(isInSight) ? [] : points;
  }

  return {
    /** Whether the board can be seen whole, and still be read. */
    fits: fitting >= least,

    /**
     * @param {Recording<unknown>} recording Of the same game.
     * @param {Frame} frame
     * @param { { shades?: Record<string, Pair[]>, glide?: number, sight?: Pair[] } } more Squares to
     *   shade, by class; the milliseconds that a move takes; and the squares to keep in sight, if
     *   not those of the action.
     */
    show({ scenes, goals }, frame, { shades = {}, glide = 0, sight } = {}) {
      const scene = scenes[frame.scene];
      if (!scene) return;
      layer.replaceChildren();
      for (const [kind, squares] of Object.entries(shades)) fill(layer, kind, squares);
      fill(layer, "goal", goals[scene.goal] ?? []);
      drawDoorsAndObjectives(scene);
      const action = drawAction(frame, scene);
      for (const piece of scene.pieces) {
        const [group, [figure, [x, y]]] = [drawPiece(piece), piece];
        const translate = frame.path?.map((at) => `${(at[0] - x) * side}px ${(at[1] - y) * side}px`);
        if (glide && translate && figure === frame.figure) group.animate({ translate }, glide);
      }
      // A figure on the item's square holds it up, clear of its own letter.
      const isCovered = scene.pieces.some(([, at]) => String(at) === String(scene.item));
      if (scene.item) stamp("item", nudged(scene.item, isCovered ? -0.45 : 0));
      follow(sight?.map((at) => centre(at)) ?? (action.length ? action : bystanders(scene)));
    },

    /** @type {(event: MouseEvent) => Pair} */
    squareAt({ clientX, clientY }) {
      const { left, top } = board.getBoundingClientRect();
      return [Math.floor((clientX - left - MARGIN) / side), Math.floor((clientY - top - MARGIN) / side)];
    },
  };
}
