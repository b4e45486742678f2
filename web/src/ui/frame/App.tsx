import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { step } from "../../state/history";
import { inTurn, outline, values } from "../../state/outline";
import { linkTo, type Screen, screen, work } from "../../state/route";
import { say } from "../../words/language";
import { Answer } from "../answer/Answer";
import { Cards } from "../cards/Cards";
import { StandIns } from "../cards/StandIns";
import { Games } from "../Games";
import { Missions } from "../Missions";
import { MapEditor } from "../map/MapEditor";
import { MissionForms } from "../mission/MissionForms";
import { TextView } from "../TextView";
import { Header } from "./Header";
import { Notices } from "./Notices";
import { ProblemBar } from "./ProblemBar";

const VIEWS: Record<Screen, () => JSX.Element> = {
  answer: Answer,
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
      <main>{id ? <OpenMission key={id} id={id} /> : <Missions />}</main>
      <footer>
        <Notices />
        {id && <ProblemBar />}
      </footer>
    </>
  );
}
