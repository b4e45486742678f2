// Draws the recorded frames. Every position, roll and word comes from the recording.
"use strict";

/** @typedef {[number, number]} Square */

const SIDE = 10; // of a square, in the board's own units
const PACE = 550; // milliseconds a step

const byId = (/** @type {string} */ id) => document.getElementById(id);
const game = JSON.parse(byId("recording").textContent);
const lines = [...byId("log").children];
const last = lines.length - 1;
let step = 0;
let timer = 0;

/** @type {(parent: Element, tag: string, attributes: object, text?: string) => Element} */
function draw(parent, tag, attributes, text = "") {
  const shape = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
  shape.textContent = text;
  return parent.appendChild(shape);
}

/** @type {(square: Square, size?: number) => [number, number]} */
const centre = ([x, y], size = 1) => [(x + size / 2) * SIDE, (y + size / 2) * SIDE];

/** @type {(square: Square, size: number, inset: number) => object} */
function box([x, y], size, inset) {
  const side = size * SIDE - 2 * inset;
  return { x: x * SIDE + inset, y: y * SIDE + inset, width: side, height: side };
}

/** Draws what never changes, and returns the layer for what does. @returns {Element} */
function drawMap() {
  const board = byId("board");
  const [width, height] = [game.columns.length * SIDE, game.map.length * SIDE];
  board.setAttribute("viewBox", `${-SIDE} ${-SIDE} ${width + SIDE + 2} ${height + SIDE + 2}`);
  draw(board, "rect", { class: "floor", width, height });
  const label = (square, text, kind) => {
    const [x, y] = centre(square);
    draw(board, "text", { class: kind, x, y }, text);
  };
  const columns = game.columns.map((_, x) => `M${x * SIDE} 0V${height}`);
  const rows = game.map.map((_, y) => `M0 ${y * SIDE}H${width}`);
  draw(board, "path", { class: "lattice", d: [...columns, ...rows].join("") });
  game.columns.forEach((name, x) => label([x, -1], name, "ruler"));
  let walls = "";
  game.map.forEach((row, y) => {
    label([-1, y], y + 1, "ruler");
    [...row].forEach((tile, x) => {
      if (tile === "#") walls += `M${x * SIDE} ${y * SIDE}h${SIDE}v${SIDE}h${-SIDE}z`;
      else if (/[X1-9]/.test(tile)) label([x, y], tile, "mark");
    });
  });
  draw(board, "path", { class: "wall", d: walls });
  return draw(board, "g", {});
}

const layer = drawMap();

/** @type {(scene: object) => void} */
function drawFixtures(scene) {
  game.doors.forEach((squares, door) => {
    const kind = scene.closed.includes(door) ? "door closed" : "door";
    for (const square of squares) draw(layer, "rect", { class: kind, ...box(square, 1, 0.8) });
  });
  for (const objective of scene.untaken) {
    const [x, y] = centre(game.objectives[objective]);
    draw(layer, "path", { class: "objective", d: `M${x} ${y - 4}l4 4l-4 4l-4 -4z` });
  }
}

/** @type {(piece: [number, Square, string, number, boolean]) => void} */
function drawPiece([figure, square, side, health, onGuard]) {
  const { name, badge, nv, size } = game.figures[figure];
  const [x, y] = centre(square, size);
  const group = draw(layer, "g", {});
  const rx = side === "griffon" ? size * SIDE : 1.5;
  draw(group, "title", {}, `${name}: health ${health} of ${nv}`);
  draw(group, "rect", { class: onGuard ? `${side} guard` : side, rx, ...box(square, size, 0.6) });
  draw(group, "text", { class: "badge", x: x - 0.3, y: y - 0.6 }, badge);
  const [cx, cy] = [x, y].map((middle) => middle + (size * SIDE) / 2 - 1.8);
  draw(group, "circle", { class: "health", cx, cy, r: 2.2 });
  draw(group, "text", { class: "points", x: cx, y: cy }, Math.max(health, 0));
}

/** @type {(frame: object, scene: object) => void} */
function drawAction({ figure, path, blow }, scene) {
  const place = (id) => {
    const piece = scene.pieces.find(([other]) => other === id);
    return piece && centre(piece[1], game.figures[id].size);
  };
  const actor = place(figure);
  if (!actor) return;
  const { size } = game.figures[figure];
  draw(layer, "circle", { class: "halo", cx: actor[0], cy: actor[1], r: size * SIDE * 0.78 });
  if (path) {
    const points = path.map((square) => centre(square, size)).join(" ");
    draw(layer, "polyline", { class: "path", points });
  }
  const target = blow && place(blow.at);
  if (!target) return;
  const kind = ["blow", blow.shot ? "shot" : "", blow.hit ? "hit" : ""].join(" ");
  const r = game.figures[blow.at].size * SIDE * 0.72;
  draw(layer, "polyline", { class: kind, points: [actor, target].join(" ") });
  draw(layer, "circle", { class: kind, cx: target[0], cy: target[1], r });
}

/** @type {(wanted: number) => void} */
function show(wanted) {
  lines[step].classList.remove("current");
  step = Math.max(0, Math.min(last, wanted));
  const [line, frame] = [lines[step], game.frames[step]];
  const scene = game.scenes[frame.scene];
  layer.replaceChildren();
  drawFixtures(scene);
  drawAction(frame, scene);
  scene.pieces.forEach(drawPiece);
  line.classList.add("current");
  byId("log").scrollTop = line.offsetTop - byId("log").clientHeight / 3;
  byId("slider").value = step;
  byId("now").textContent = line.firstChild.textContent;
  const round = scene.round ? `Round ${scene.round}` : "Set-up";
  const hand = scene.hand.join(", ") || "none";
  byId("status").textContent = `${round} · step ${step + 1} of ${last + 1} · action cards: ${hand}`;
  if (step === last && timer) togglePlay();
}

/** Goes to the next activation in a direction. @type {(direction: number) => void} */
function jump(direction) {
  let to = step + direction;
  while (lines[to] && !lines[to].classList.contains("activation")) to += direction;
  show(to);
}

/** @type {() => void} */
function togglePlay() {
  clearInterval(timer);
  timer = timer ? 0 : setInterval(() => show(step + 1), PACE);
  byId("play").textContent = timer ? "Pause" : "Play";
}

const actions = {
  first: () => show(0),
  earlier: () => jump(-1),
  previous: () => show(step - 1),
  play: togglePlay,
  next: () => show(step + 1),
  later: () => jump(1),
  last: () => show(last),
};
for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
lines.forEach((line, index) => line.addEventListener("click", () => show(index)));
byId("slider").max = last;
byId("slider").addEventListener("input", (event) => show(Number(event.target.value)));
document.addEventListener("keydown", (event) => {
  const [back, forth] = event.shiftKey ? ["earlier", "later"] : ["previous", "next"];
  const keys = { ArrowLeft: back, ArrowRight: forth, Home: "first", End: "last", " ": "play" };
  const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
  if (!keys[event.key] || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  actions[keys[event.key]]();
});
byId("player").hidden = false;
show(0);
