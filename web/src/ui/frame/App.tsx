import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { isUnable } from "../../engine/compiled";
import { step } from "../../state/history";
import { inTurn, outline, values } from "../../state/outline";
import { linkTo, type Screen, screen, work } from "../../state/route";
import { isWriter, takeOver } from "../../state/tabs";
import { say } from "../../words/language";
import { Answer } from "../answer/Answer";
import { Cards } from "../cards/Cards";
import { StandIns } from "../cards/StandIns";
import { Games } from "../Games";
import { MapEditor } from "../map/MapEditor";
import { MissionForms } from "../mission/MissionForms";
import { Missions } from "../missions/Missions";
import { Play } from "../play/Play";
import { TextView } from "../TextView";
import { Header } from "./Header";
import { Notices } from "./Notices";
import { ProblemBar } from "./ProblemBar";

const VIEWS: Record<Screen, () => JSX.Element | null> = {
  answer: Answer,
  play: Play,
  cards: Cards,
  standIns: StandIns,
  map: MapEditor,
  mission: MissionForms,
  games: Games,
  text: TextView,
};

effect(() => {
  document.title = `${work.value?.title ?? "Hybrid"} · ${say.value.workbench}`;
});
effect(() => {
  if (screen.value) scrollTo(0, 0);
});

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const isOwnText = event.target instanceof Element && event.target.closest(".new-entry, dialog");
  if (!(event.ctrlKey || event.metaKey) || event.altKey || isOwnText) return;
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  inTurn(() => step(key === "y" || event.shiftKey ? "redo" : "undo"));
});

// The second click of a double click would land on the next card, or note a second game.
let isOnce = false;
addEventListener(
  "click",
  (event) => {
    if (event.detail <= 1) isOnce = !!(event.target as Element).closest("button.icon, .once");
    else if (isOnce) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  { capture: true },
);

const Watching = (): JSX.Element => (
  <div class="notice watching">
    <p>{say.value.watching}</p>
    <button type="button" class="main" onClick={takeOver}>
      {say.value.takeOver}
    </button>
  </div>
);

function OpenMission({ id }: { id: string }): JSX.Element | null {
  const View = VIEWS[screen.value];
  if (values.value || screen.value === "text") return <View />;
  if (!outline.value) return null;
  return (
    <p class="empty">
      {say.value.mendText} <a href={linkTo(id, "text")}>{say.value.screens.text}</a>
    </p>
  );
}

export function App(): JSX.Element {
  const id = work.value?.id;
  return (
    <>
      <Header />
      {!isWriter.value && <Watching />}
      {isUnable.value && (
        <p class="notice" role="alert">
          {say.value.unable}
        </p>
      )}
      <main inert={!isWriter.value}>{id ? <OpenMission key={id} id={id} /> : <Missions />}</main>
      <footer>
        <Notices />
        {id && <ProblemBar />}
      </footer>
    </>
  );
}
