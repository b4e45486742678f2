/** The guesses that results rest on, those that matter most first. */

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Key, StandIn } from "../../engine/protocol";
import { idOf, listOf } from "../../scenario/values";
import { outline, written } from "../../state/outline";
import { work } from "../../state/route";
import { say } from "../../words/language";
import { PlayButton } from "../answer/PlayButton";
import { AnyField } from "../fields/AnyField";
import { played, problemsAt } from "../fields/Field";
import { MyCards } from "./MyCards";

function Row({ standIn, swing }: { standIn: StandIn; swing: number | undefined }): JSX.Element {
  const [low, high] = listOf(standIn.range ?? undefined).map(String);
  const hints = [
    low && high && say.value.plausible(low, high),
    swing !== undefined && say.value.swing(Math.round(swing * 100)),
  ];
  // Another kind of effect asks for values of its own.
  const ofKind = standIn.key.at(-1) === "kind" ? problemsAt(standIn.key.slice(0, -1), true) : [];
  const asked = useRef(new Map<string, Key>()).current;
  for (const { parts } of ofKind) if (written(parts) === undefined) asked.set(idOf(parts), parts);
  const lacking = [...asked].filter(([, key]) => played(key) !== undefined);
  return (
    <li class="rows">
      <AnyField at={standIn.key} label={standIn.label} />
      {lacking.map(([id, key]) => (
        <AnyField key={id} at={key} />
      ))}
      <small class="quiet">{hints.filter(Boolean).join(" · ")}</small>
      {swing !== undefined && <span class="swing" style={`width: ${swing * 100}%`} />}
    </li>
  );
}

export function StandIns(): JSX.Element {
  const [words, swings] = [say.value, work.value?.swings ?? {}];
  const left = outline.value?.stand_ins.filter((one) => one.in_play) ?? [];
  // A value that loses its mark keeps its row, or it would vanish while it is typed.
  const listed = useRef(new Map<string, StandIn>()).current;
  if (outline.value?.playable || listed.size === 0) {
    for (const one of left) listed.set(one.dotted, one);
  }
  const weight = ({ dotted, range }: StandIn): number => swings[dotted] ?? (range ? -1 : -2);
  const isRanked = Object.keys(swings).length > 0;
  return (
    <div class="narrow-page">
      <section class="panel">
        <h2 aria-live="polite">{words.standInsLeft(left.length)}</h2>
        <p>{words.standInsAbout}</p>
        {left.some((one) => one.range) && (
          <>
            <p class="quiet">{isRanked ? words.standInsRanked : words.standInsUnranked}</p>
            <PlayButton depth="whole" label={words.playWhole} />
          </>
        )}
      </section>
      <MyCards />
      <ol class="stand-ins">
        {[...listed.values()]
          .filter((one) => played(one.key) !== undefined)
          .sort((a, b) => weight(b) - weight(a))
          .map((one) => (
            <Row key={one.dotted} standIn={one} swing={swings[one.dotted]} />
          ))}
      </ol>
    </div>
  );
}
