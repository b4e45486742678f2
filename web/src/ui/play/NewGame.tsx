/** The level and the opponent of the next game. */

import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { outline } from "../../state/outline";
import { advice, bareLevel, ladder } from "../../state/record";
import { begin, isBusy, refusal, stopWaiting } from "../../state/sitting";
import { language, say, signed } from "../../words/language";
import { PlayButton } from "../answer/PlayButton";
import { Select } from "../fields/choices";
import { Panel } from "../fields/entries";

const levels = computed(() => ladder.value?.levels ?? []);

function LevelChoice(props: { value: number; onChoose: (level: number) => void }): JSX.Element {
  const words = say.value;
  const named = (number: number): string =>
    words.level(signed(number)) +
    (number === advice.value?.level ? ` · ${words.table.advised}` : "");
  return (
    <>
      <Select
        aria-label={words.levelPlayed}
        options={levels.value.map(({ number }) => [`${number}`, named(number)])}
        value={props.value}
        onChoose={(number) => props.onChoose(Number(number))}
      />
      <p class="quiet sentence">
        {levels.value.find(({ number }) => number === props.value)?.words[language.value]}
      </p>
    </>
  );
}

export function NewGame(): JSX.Element {
  const words = say.value.table;
  const [chosen, choose] = useState<number | undefined>(undefined);
  const [isDuel, setDuel] = useState(false);
  const number = chosen ?? advice.value?.level ?? 0;
  const level = levels.value.find((one) => one.number === number && !isDuel) ?? bareLevel(0);
  const [isPlayable, isTraining] = [!!outline.value?.playable, isDuel && isBusy.value];
  return (
    <div class="narrow-page new-game">
      <Panel title={words.newGame}>
        <p>{words.about}</p>
        <fieldset disabled={isBusy.value}>
          <legend class="unseen">{words.opponent}</legend>
          {[false, true].map((duel) => (
            <label key={duel}>
              <input
                type="radio"
                name="opponent"
                checked={duel === isDuel}
                onChange={() => setDuel(duel)}
              />
              <span>
                <b>{duel ? words.thinker : words.virtualPlayer}</b>{" "}
                <span class="quiet">{duel ? words.thinkerAbout : words.virtualPlayerAbout}</span>
              </span>
            </label>
          ))}
        </fieldset>
        {!isDuel && levels.value.length > 0 && <LevelChoice value={number} onChoose={choose} />}
        {isTraining && (
          <p class="waiting" role="status">
            {words.training}
          </p>
        )}
        <button
          type="button"
          class={isTraining ? "" : "main"}
          disabled={!isPlayable || (isBusy.value && !isTraining)}
          onClick={isTraining ? stopWaiting : () => begin(level, isDuel)}
        >
          {isTraining ? say.value.stop : words.start}
        </button>
        {!isPlayable && <p class="error">{say.value.mendFirst}</p>}
        {refusal.value && (
          <p class="error" role="alert">
            {refusal.value}
          </p>
        )}
      </Panel>
      {!isDuel && levels.value.length === 0 && (
        <Panel title={words.otherLevels} about={words.noLevels}>
          <PlayButton depth="quick" label={say.value.findLevels} />
        </Panel>
      )}
    </div>
  );
}
