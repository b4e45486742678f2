/** The win rate against the fair band, with the last one for other values beside it. */

import type { JSX } from "preact";
import type { Field, Rate } from "../../engine/protocol";
import { fields, labelOf } from "../../state/outline";
import { differences, earlier, study } from "../../state/study";
import { count, language, percent, say } from "../../words/language";

const MOST_CHANGES = 4;

const span = (from: number, to: number): string =>
  `left: ${from * 100}%; width: ${(to - from) * 100}%`;

interface LaneProps {
  rate: Rate;
  when: "before" | "glance" | "now";
  label?: string;
}

export function Lane({ rate, when, label = say.value[when] }: LaneProps): JSX.Element {
  return (
    <div class={`lane ${when}`}>
      <p>
        <b>{percent(rate.value)}</b>
        <span>
          {label}
          <small>{say.value.playedBy(rate.player[language.value], count(rate.games))}</small>
        </span>
      </p>
      <div class="track" aria-hidden="true">
        <span class="band" style={span(...rate.band)} />
        <span class="range" style={span(rate.low, rate.high)} />
        <span class="dot" style={span(rate.value, rate.value)} />
      </div>
    </div>
  );
}

function Change({ pair: [old, now] }: { pair: [Field?, Field?] }): JSX.Element {
  const isWorded = (field: Field): boolean => typeof field.value !== "number";
  const shown = (field?: Field): string =>
    field ? String(isWorded(field) ? field.words?.[1] : field.value) : "–";
  const [before, after] = [shown(old), shown(now)];
  return (
    <li>
      {labelOf((now ?? old)?.key ?? [])} {before !== after && <b>{`${before} → ${after}`}</b>}
    </li>
  );
}

export function Gauge(): JSX.Element | null {
  const [summary, old] = [study.value?.summary, earlier.value];
  const changes = old ? differences(old.fields, fields.value) : [];
  const before = changes.length > 0 ? old?.summary : undefined;
  const band = (summary ?? before)?.rate.band;
  if (!band) return null;
  const left = changes.length - MOST_CHANGES;
  // Beside a trained player's rate, a script's would look like the effect of the change.
  const shown = before && summary?.is_glance ? undefined : summary;
  return (
    <section class="gauge" aria-live="polite">
      <h2>{say.value.winRate}</h2>
      {before && <Lane rate={before.rate} when="before" />}
      <ul>
        {changes.slice(0, MOST_CHANGES).map((pair) => (
          <Change key={(pair[0] ?? pair[1])?.dotted} pair={pair} />
        ))}
        {left > 0 && <li>{say.value.andMore(left)}</li>}
      </ul>
      {shown && <Lane rate={shown.rate} when={shown.is_glance ? "glance" : "now"} />}
      <div class="scale" aria-hidden="true">
        <span>{percent(0)}</span>
        <span class="band" style={span(...band)}>
          {say.value.fair}
        </span>
        <span>{percent(1)}</span>
      </div>
      {shown?.is_glance && <p class="quiet">{say.value.glanceAbout}</p>}
      {summary?.rests_on_stand_ins && <p class="quiet">{say.value.onStandIns}</p>}
    </section>
  );
}
