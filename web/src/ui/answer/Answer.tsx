/** The question, its main figure, the thresholds to try, and the report as it fills in. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { outline } from "../../state/outline";
import { earlier, study } from "../../state/study";
import { say } from "../../words/language";
import { MakeFair } from "../fair/MakeFair";
import { NumberField } from "../fields/NumberField";
import { rows } from "../map/drawing";
import { Thumbnail } from "../map/Tiles";
import { Gauge } from "./Gauge";
import { PlayButton } from "./PlayButton";
import { hasReport, Report } from "./Report";
import { Trials } from "./Trials";

/** As in `answer.css`. */
const TWO_COLUMNS = matchMedia("(min-width: 1100px)");
const isWide = signal(TWO_COLUMNS.matches);
TWO_COLUMNS.addEventListener("change", ({ matches }) => {
  isWide.value = matches;
});

function Controls(): JSX.Element {
  const [words, { state = "unplayed", depth } = {}] = [say.value, study.value];
  const goesFurther = state === "done" && depth === "quick";
  const isWhole = goesFurther || depth === "whole";
  const isStale = state === "unplayed" && earlier.value;
  const label = isWhole
    ? words.playWhole
    : isStale || state !== "unplayed"
      ? words.playAgain
      : words.play;
  return (
    <>
      {isStale && <p class="note">{words.stale}</p>}
      {state === "stopped" && <p class="note">{words.stopped}</p>}
      {!(state === "done" && depth === "whole") && (
        <PlayButton key="play" depth={isWhole ? "whole" : "quick"} label={label} />
      )}
      {goesFurther && <p class="quiet">{words.wholeAbout}</p>}
    </>
  );
}

function Aside(): JSX.Element {
  const [words, playable] = [say.value, outline.value?.playable];
  return (
    <aside>
      <section class="panel">
        {!study.value?.summary && <p>{playable?.aim}</p>}
        <Gauge />
        <Controls />
      </section>
      <MakeFair />
      <Trials />
      <details class="panel">
        <summary>{words.settings}</summary>
        <div class="rows wide">
          <NumberField at={["run", "games"]} label={words.gamesCount} otherwise={playable?.games} />
          <NumberField at={["run", "seed"]} label={words.seed} otherwise={playable?.seed} />
        </div>
      </details>
    </aside>
  );
}

/** In one column the verdict comes first, and the controls follow it inside the report. */
export function Answer(): JSX.Element {
  const reported = study.value && hasReport(study.value) ? study.value : undefined;
  const isInside = reported && !isWide.value;
  return (
    <div class="answer-page">
      {!isInside && <Aside />}
      {reported ? (
        <Report study={reported}>{isInside && <Aside />}</Report>
      ) : (
        <div class="awaited">
          <Thumbnail rows={rows.value} />
          <p class="quiet">{say.value.answerHere}</p>
        </div>
      )}
    </div>
  );
}
