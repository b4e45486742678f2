// Steps through the recording, by buttons, keys and the address.

const PACE = 900; // milliseconds a step
// Browsers refuse, or stall, after about a hundred changes of address in ten seconds.
const ADDRESSES = { most: 50, within: 10000, pause: 250 };

const byId = (/** @type {string} */ id) => document.getElementById(id);
const game = JSON.parse(byId("recording").textContent);
const lines = [...byId("log").children];
const rounds = document.querySelectorAll("#chances a");
const last = lines.length - 1;
let board;
let step = 0;
let timer = 0;
let [recentAddresses, postponed] = [0, 0];

/** @type {(wanted: number) => void} */
function show(wanted) {
  lines[step].classList.remove("current");
  step = Math.max(0, Math.min(last, wanted));
  const [line, frame] = [lines[step], game.frames[step]];
  const scene = game.scenes[frame.scene];
  const { status, tasks, triggered } = game.standings[scene.standing];
  board.show(game, frame);
  line.classList.add("current");
  byId("log").scrollTop = line.offsetTop - byId("log").clientHeight / 3;
  byId("slider").value = step;
  byId("count").textContent = `(${step + 1} / ${last + 1})`;
  byId("now").textContent = line.firstChild.textContent;
  byId("status").textContent = status;
  rounds.forEach((column, round) => column.classList.toggle("current", round === scene.round));
  byId("triggered").textContent = triggered;
  tasks.forEach(({ state, progress }, index) => {
    const task = byId("tasks").children[index];
    task.className = state;
    task.lastElementChild.textContent = progress;
  });
}

/** Shows a step, and keeps it in the address. @type {(wanted: number) => void} */
function go(wanted) {
  show(wanted);
  const keep = () => {
    recentAddresses += 1;
    setTimeout(() => (recentAddresses -= 1), ADDRESSES.within);
    // In the workbench's frame, a bare fragment would be resolved against the workbench's address.
    history.replaceState(null, "", new URL(`#step-${step + 1}`, location.href));
  };
  clearTimeout(postponed);
  if (recentAddresses < ADDRESSES.most) keep();
  else postponed = setTimeout(keep, ADDRESSES.pause);
}

/** @type {(playing: boolean) => void} */
function setPlaying(playing) {
  const advance = () => {
    go(step + 1);
    if (step === last) setPlaying(false);
  };
  clearInterval(timer);
  timer = playing ? setInterval(advance, PACE) : 0;
  byId("play").textContent = byId("play").dataset[playing ? "pause" : "play"];
}

/** Any step by hand pauses. @type {(wanted: number) => void} */
function stepTo(wanted) {
  setPlaying(false);
  go(wanted);
}

/** Goes to the next line of a kind, in a direction. @type {(kind: string, direction: number) => void} */
function jump(kind, direction) {
  let to = step + direction;
  while (lines[to] && !lines[to].classList.contains(`step-${kind}`)) to += direction;
  stepTo(to);
}

function obeyAddress() {
  setPlaying(false);
  show(Number(/^#step-(\d+)$/.exec(location.hash)?.[1] ?? 1) - 1);
}

function drawMap() {
  const height = parseFloat(getComputedStyle(byId("view")).maxHeight);
  const isWhole = byId("whole").ariaPressed === "true";
  board = drawBoard(byId("view"), byId("board"), game, { height, isWhole });
  byId("whole").hidden = board.fits;
}

function redraw() {
  drawMap();
  show(step);
}

const actions = {
  first: () => stepTo(0),
  last: () => stepTo(last),
  previous: () => stepTo(step - 1),
  next: () => stepTo(step + 1),
  earlier: () => jump("activation", -1),
  later: () => jump("activation", 1),
  "previous-round": () => jump("round", -1),
  "next-round": () => jump("round", 1),
  play: () => {
    if (step === last) go(0);
    setPlaying(!timer);
  },
  whole: () => {
    byId("whole").ariaPressed = byId("whole").ariaPressed !== "true";
    redraw();
  },
};

/** Whether the control that has the focus has its own use for a key.
 * @type {(event: KeyboardEvent) => boolean} */
function belongsToControl({ key, shiftKey, target }) {
  if (target === document.body) return false;
  if (key === "Home" || key === "End") return !target.matches(".controls button");
  return key === " " || (key.startsWith("Arrow") && !shiftKey && target.matches("input"));
}

/** @type {(event: KeyboardEvent) => string | undefined} */
function actionOf({ key, shiftKey, altKey, ctrlKey, metaKey }) {
  if (altKey || ctrlKey || metaKey) return undefined;
  const [ArrowLeft, ArrowRight] = shiftKey ? ["earlier", "later"] : ["previous", "next"];
  const pages = { PageUp: "previous-round", PageDown: "next-round" };
  return { ArrowLeft, ArrowRight, ...pages, Home: "first", End: "last", " ": "play" }[key];
}

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
lines.forEach((line, index) => line.addEventListener("click", () => stepTo(index)));
byId("slider").max = last;
byId("slider").addEventListener("input", (event) => stepTo(Number(event.target.value)));
document.addEventListener("keydown", (event) => {
  const action = actionOf(event);
  if (!action || belongsToControl(event)) return;
  event.preventDefault();
  if (!(event.repeat && action === "play")) actions[action]();
});
addEventListener("resize", redraw);
addEventListener("hashchange", obeyAddress);
document.body.classList.add("scripted");
byId("player").hidden = false;
drawMap();
obeyAddress();
