/** The question, its main figure, the thresholds to try, and the report as it fills in. */

import type { JSX } from "preact";
import { idOf } from "../../scenario/values";
import { outline, thresholds } from "../../state/outline";
import { isStale, play, study } from "../../state/study";
import { say } from "../../words/language";
import { Panel } from "../fields/entries";
import { NumberField } from "../fields/NumberField";
import { labelOf } from "../fields/whereabouts";
import { rows } from "../map/drawing";
import { Thumbnail } from "../map/Tiles";
import { Gauge } from "./Gauge";
import { PlayButton } from "./PlayButton";
import { hasReport, Report } from "./Report";

function Controls(): JSX.Element {
  const [words, now] = [say.value, study.value];
  const isFresh = now !== undefined && !isStale.value;
  const goesFurther = isFresh && now.state === "done" && now.depth === "quick";
  const isWhole = goesFurther || (isFresh && now.depth === "whole");
  const label = isWhole ? words.playWhole : now ? words.playAgain : words.play;
  return (
    <>
      {now && isStale.value && <p class="note">{words.stale}</p>}
      {isFresh && now.state === "stopped" && <p class="note">{words.stopped}</p>}
      {!(isFresh && now.state === "done" && now.depth === "whole") && (
        <PlayButton key="play" depth={isWhole ? "whole" : "quick"} label={label} />
      )}
      {goesFurther && <p class="quiet">{words.wholeAbout}</p>}
    </>
  );
}

export function Answer(): JSX.Element {
  const [words, now, playable] = [say.value, study.value, outline.value?.playable];
  return (
    <div class="answer-page">
      <aside>
        <section class="panel">
          {now ? <Gauge study={now} /> : <p>{playable?.aim}</p>}
          <Controls />
        </section>
        <Panel title={words.thresholds} about={words.thresholdsAbout}>
          <div class="rows">
            {thresholds.value.map((key) => (
              <NumberField
                key={idOf(key)}
                at={key}
                label={labelOf(key)}
                steps
                onChanged={() => play("quick")}
              />
            ))}
          </div>
          <details>
            <summary>{words.settings}</summary>
            <div class="rows wide">
              <NumberField
                at={["run", "games"]}
                label={words.gamesCount}
                otherwise={playable?.games}
              />
              <NumberField at={["run", "seed"]} label={words.seed} otherwise={playable?.seed} />
            </div>
          </details>
        </Panel>
      </aside>
      {now && hasReport(now) ? (
        <Report study={now} />
      ) : (
        <div class="awaited">
          <Thumbnail rows={rows.value} />
          <p class="quiet">{words.answerHere}</p>
        </div>
      )}
    </div>
  );
}
