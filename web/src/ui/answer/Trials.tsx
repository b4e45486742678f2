/** Other thresholds to try, and each try beside the mission as it stands. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Key, Trial } from "../../engine/protocol";
import { idOf } from "../../scenario/values";
import { fields, labelOf, outline, thresholds } from "../../state/outline";
import { study } from "../../state/study";
import { isTrying, keepTried, stopTrying, tryOut } from "../../state/trials";
import { percent, say, signed } from "../../words/language";
import { Panel } from "../fields/entries";

const standing = (key: Key): number => Number(fields.value.get(idOf(key))?.value ?? 0);

interface ChoiceProps {
  at: Key;
  value: number;
  onChoose: (value: number) => void;
}

function Choice({ at, value, onChoose }: ChoiceProps): JSX.Element {
  const [least, most] = fields.value.get(idOf(at))?.bounds ?? [value, value];
  const numbers = Array.from({ length: most - least + 1 }, (_, index) => least + index);
  return (
    <div class="field choice" data-key={at.join(".")}>
      <label for={idOf(at)}>{labelOf(at)}</label>
      <span class="control">
        <select
          id={idOf(at)}
          value={value}
          onChange={({ currentTarget }) => onChoose(Number(currentTarget.value))}
        >
          {numbers.map((number) => (
            <option key={number} value={number}>
              {number === standing(at) ? say.value.asItStands(number) : number}
            </option>
          ))}
        </select>
      </span>
    </div>
  );
}

function Tried({ trial: { values, before, after, is_real } }: { trial: Trial }): JSX.Element {
  const words = say.value;
  const points = signed(Math.round(after * 100) - Math.round(before * 100));
  return (
    <li>
      <p>
        <b>{`${percent(before)} → ${percent(after)}`}</b>{" "}
        {is_real ? words.realDifference(points) : words.noRealDifference}
        {values.map(({ key, value }) => (
          <small key={idOf(key)}>{`${labelOf(key)} ${standing(key)}\u00a0→\u00a0${value}`}</small>
        ))}
      </p>
      <button type="button" class="once" onClick={() => keepTried(values)}>
        {words.keepTried}
      </button>
    </li>
  );
}

export function Trials(): JSX.Element | null {
  const [words, [chosen, choose]] = [say.value, useState<Record<string, number>>({})];
  if (thresholds.value.length === 0) return null;
  const all = thresholds.value.map((key) => ({ key, value: chosen[idOf(key)] ?? standing(key) }));
  const values = all.filter(({ key, value }) => value !== standing(key));
  return (
    <Panel title={words.thresholds} about={words.thresholdsAbout}>
      <div class="rows">
        {all.map(({ key, value }) => (
          <Choice
            key={idOf(key)}
            at={key}
            value={value}
            onChoose={(number) => choose({ ...chosen, [idOf(key)]: number })}
          />
        ))}
      </div>
      <div class="play">
        {isTrying.value && <progress aria-label={words.stages.playing} />}
        <button
          key="button"
          type="button"
          class="once"
          disabled={!isTrying.value && (values.length === 0 || !outline.value?.playable)}
          onClick={isTrying.value ? stopTrying : () => tryOut(values)}
        >
          {isTrying.value ? words.stopTrying : words.tryOut}
        </button>
      </div>
      <ul class="list trials" aria-live="polite">
        {study.value?.trials.map((trial) => (
          <Tried key={JSON.stringify(trial.values)} trial={trial} />
        ))}
      </ul>
    </Panel>
  );
}
