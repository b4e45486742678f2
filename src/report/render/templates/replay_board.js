// Draws a recorded frame. Every position and word comes from the recording.
"use strict";

/** @typedef {[number, number]} Square */

// The side of a square, in pixels. Under READABLE, a figure has room for its letter alone.
const READABLE = 24;
const LARGEST = 44;
const MARGIN = 20; // for the rulers
const RULER_STEP = 18; // the least room for a name on a ruler

const byId = (/** @type {string} */ id) => document.getElementById(id);
const game = JSON.parse(byId("recording").textContent);
const [board, view] = [byId("board"), byId("view")];
let side = READABLE;
let layer, columnRuler, rowRuler;

/** @type {(parent: Element, tag: string, attributes: object, text?: string) => Element} */
function draw(parent, tag, attributes, text = "") {
  const shape = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
  shape.textContent = text;
  return parent.appendChild(shape);
}

/** @type {(parent: Element, kind: string, at: number[], text: string) => void} */
function write(parent, kind, [x, y], text) {
  draw(parent, "text", { class: kind, x, y }, text);
}

/** @type {(square: Square, size?: number) => number[]} */
const centre = (square, size = 1) => square.map((n) => MARGIN + (n + size / 2) * side);

/** @type {(square: Square, size: number, inset: number) => object} */
function box(square, size, inset) {
  const [x, y] = centre(square, 0).map((n) => n + inset);
  return { x, y, width: size * side - 2 * inset, height: size * side - 2 * inset };
}

/** The path that fills some squares. @type {(squares: Square[]) => string} */
const area = (squares) => squares.map((at) => `M${centre(at, 0)}h${side}v${side}h${-side}z`).join("");

/** @type {(symbol: string, square: Square) => Element} */
const stamp = (symbol, square) => draw(layer, "use", { href: `#${symbol}`, ...box(square, 1, 0) });

/** Outlines a place, and writes its letter in each of its parts. @type {(place: object) => void} */
function drawPlace({ letter, squares }) {
  const inside = new Set(squares.map(String));
  let outline = "";
  for (const [x, y] of squares) {
    const beyond = [[x, y - 1], [x - 1, y], [x, y + 1], [x + 1, y]];
    const [top, left, bottom, right] = beyond.map((square) => !inside.has(String(square)));
    const corner = centre([x, y], 0);
    if (top) outline += `M${corner}h${side}`;
    if (left) outline += `M${corner}v${side}`;
    if (bottom) outline += `M${centre([x, y + 1], 0)}h${side}`;
    if (right) outline += `M${centre([x + 1, y], 0)}v${side}`;
    if (top && left) write(board, "letter", corner.map((n) => n + Math.min(7, side / 2)), letter);
  }
  draw(board, "path", { class: "place", d: outline });
}

/** Draws what never changes: at a size that can be read, or small enough to be seen whole. */
function drawMap() {
  const [columns, rows] = [game.columns.length, game.map.length];
  const room = [view.offsetWidth, parseFloat(getComputedStyle(view).maxHeight)];
  const fitting = Math.floor(Math.min((room[0] - MARGIN) / columns, (room[1] - MARGIN) / rows));
  const isWhole = byId("whole").ariaPressed === "true";
  byId("whole").hidden = fitting >= READABLE;
  side = Math.min(LARGEST, Math.max(fitting, isWhole ? 1 : READABLE));
  const [width, height] = centre([columns, rows], 0);
  board.replaceChildren();
  board.setAttribute("width", width);
  board.setAttribute("height", height);
  board.style.fontSize = `${Math.min(side, Math.max(10, Math.round(side * 0.44)))}px`;

  const tiles = game.map.flatMap((row, y) => [...row].map((tile, x) => ({ tile, at: [x, y] })));
  const squares = (pattern) => tiles.filter(({ tile }) => pattern.test(tile));
  for (const [kind, pattern] of Object.entries({ floor: /[^#X]/, exit: /X/, wall: /#/ })) {
    draw(board, "path", { class: kind, d: area(squares(pattern).map(({ at }) => at)) });
  }
  squares(/[X1-9]/).forEach(({ tile, at }) => write(board, "mark", centre(at), tile));
  game.places.forEach(drawPlace);
  layer = draw(board, "g", {});
  [columnRuler, rowRuler] = [draw(board, "g", {}), draw(board, "g", {})];
  draw(columnRuler, "rect", { class: "margin", width, height: MARGIN });
  draw(rowRuler, "rect", { class: "margin", width: MARGIN, height });
  const isRuled = (/** @type {number} */ index) => index % Math.ceil(RULER_STEP / side) === 0;
  game.columns.forEach((name, x) => isRuled(x) && write(columnRuler, "ruler", [centre([x])[0], MARGIN / 2], name));
  game.map.forEach((_, y) => isRuled(y) && write(rowRuler, "ruler", [MARGIN / 2, centre([y])[0]], y + 1));
  pinRulers();
}

/** Keeps the rulers in sight while the board scrolls. */
function pinRulers() {
  if (view.scrollTop) columnRuler.setAttribute("transform", `translate(0 ${view.scrollTop})`);
  else columnRuler.removeAttribute("transform");
  if (view.scrollLeft) rowRuler.setAttribute("transform", `translate(${view.scrollLeft})`);
  else rowRuler.removeAttribute("transform");
}

/** @type {(scene: object) => void} */
function drawFixtures({ goal, closed, locked, untaken }) {
  draw(layer, "path", { class: "goal", d: area(game.goals[goal]) });
  game.doors.forEach((squares, door) => {
    const state = locked.includes(door) ? "locked" : closed.includes(door) ? "closed" : "open";
    squares.forEach((square) => stamp(`${state}-door`, square));
  });
  untaken.forEach((objective) => stamp("objective", game.objectives[objective]));
}

/** @type {(piece: [number, Square, string, number, boolean]) => void} */
function drawPiece([figure, square, owner, health, onGuard]) {
  const { name, badge, size } = game.figures[figure];
  const [x, y] = centre(square, size);
  const group = draw(layer, "g", {});
  const rx = owner === "griffon" ? size * side : side / 7;
  draw(group, "title", {}, name);
  draw(group, "rect", { class: onGuard ? `${owner} guard` : owner, rx, ...box(square, size, 1) });
  const shown = owner === "griffon" ? badge.toUpperCase() : badge.toLowerCase();
  if (side < READABLE) return write(group, "badge", [x, y], shown.replace(/\d+$/, ""));
  write(group, "badge", [x - 1, y - 2], shown);
  // The disc overlaps the square's corner, but not the edge of the board.
  const edges = centre([game.columns.length, game.map.length], 0);
  const [cx, cy] = [x, y].map((middle, axis) => Math.min(middle + (size * side) / 2 - 4, edges[axis] - 6));
  draw(group, "circle", { class: "health", cx, cy, r: 6 });
  write(group, "points", [cx, cy], Math.max(health, 0));
}

/** Marks the figure of a step, its path and its attack. Returns the points that matter.
 * @type {(frame: object) => number[][]} */
function drawAction({ figure, at, path, blow }) {
  if (!at) return [];
  const { size } = game.figures[figure];
  const actor = centre(at, size);
  draw(layer, "circle", { class: "halo", cx: actor[0], cy: actor[1], r: size * side * 0.78 });
  if (path) {
    const points = path.map((square) => centre(square, size));
    draw(layer, "polyline", { class: "path", points: points.join(" ") });
    return [actor, points[0]];
  }
  if (!blow) return [actor];
  const target = centre(blow.at, blow.size);
  const kind = ["blow", blow.shot ? "shot" : "", blow.hit ? "hit" : ""].join(" ");
  draw(layer, "polyline", { class: kind, points: [actor, target].join(" ") });
  draw(layer, "circle", { class: kind, cx: target[0], cy: target[1], r: blow.size * side * 0.72 });
  return [actor, target];
}

/** Scrolls a large board, if the points are not all well in sight. @type {(points: number[][]) => void} */
function follow(points) {
  const scroll = (axis, start, length) => {
    const along = points.map((point) => point[axis]);
    const [low, high] = [Math.min(...along), Math.max(...along)];
    if (low - 2 * side >= start + MARGIN && high + 2 * side <= start + length) return start;
    const middle = high - low + 2 * side < length - MARGIN ? (low + high) / 2 : along[0];
    return middle - (length + MARGIN) / 2;
  };
  if (!points.length) return;
  view.scrollTo(scroll(0, view.scrollLeft, view.clientWidth), scroll(1, view.scrollTop, view.clientHeight));
  pinRulers();
}

/** Whom to look at in a step that is about nobody: the Griffons, unless one is in sight already.
 * @type {(scene: object) => number[][]} */
function bystanders({ pieces }) {
  const griffons = pieces.filter(([, , owner]) => owner === "griffon");
  const points = (griffons.length ? griffons : pieces).map(([, at]) => centre(at));
  const within = (n, start, length) => start + MARGIN + side <= n && n + side <= start + length;
  const isInSight = ([x, y]) =>
    within(x, view.scrollLeft, view.clientWidth) && within(y, view.scrollTop, view.clientHeight);
  return points.some(isInSight) ? [] : points;
}

/** @type {(frame: object, scene: object) => void} */
function drawFrame(frame, scene) {
  layer.replaceChildren();
  drawFixtures(scene);
  const action = drawAction(frame);
  scene.pieces.forEach(drawPiece);
  // A figure on the item's square holds it up, clear of its own letter.
  const isCovered = scene.pieces.some(([, at]) => String(at) === String(scene.item));
  if (scene.item) stamp("item", scene.item.map((n) => (isCovered ? n - 0.45 : n)));
  follow(action.length ? action : bystanders(scene));
}
