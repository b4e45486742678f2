/** Up to three small changes that make the mission fair, among those that the user has ticked. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { FairChoice, FairChoices, Labelled, Levers } from "../../engine/protocol";
import { set } from "../../scenario/values";
import { edit, isUpToDate, outline } from "../../state/outline";
import { language, say } from "../../words/language";
import { Lane } from "../answer/Gauge";
import { ProgressBar } from "../answer/PlayButton";
import { Select } from "../fields/choices";
import { Panel } from "../fields/entries";
import { played } from "../fields/Field";
import { optionsOf } from "../fields/options";
import { scenario, search, start, stop } from "./search";

const isFair = ({ rate: { value, band } }: FairChoice): boolean =>
  band[0] <= value && value <= band[1];

function Choice({ of, number }: { of: FairChoice; number: number }): JSX.Element {
  const [words, title] = [say.value.makeFair, say.value.makeFair.choice(number)];
  const apply = (): void => edit(...of.changes.map((one) => set(one.key, one.new)));
  return (
    <section class="choice-of-change gauge" aria-label={title}>
      <ul>
        {of.changes.map((one) => (
          <li key={one.key.join()}>
            {one.label[language.value]} <b>{`${one.old} → ${one.new}`}</b>
          </li>
        ))}
      </ul>
      <Lane when="now" rate={of.rate} label={isFair(of) ? words.fair : words.unfair} />
      {of.changes.length > 0 && (
        <button type="button" onClick={apply}>
          {words.apply}
        </button>
      )}
    </section>
  );
}

function Found({ choices, left_out }: FairChoices): JSX.Element {
  const [words, [first]] = [say.value.makeFair, choices];
  const isUnchanged = first?.changes.length === 0;
  const verdict = !choices.some(isFair) ? words.none : isUnchanged ? words.already : words.found;
  return (
    <>
      <p role="status">{verdict}</p>
      {choices.map((one, index) => (
        <Choice key={index} of={one} number={index + 1} />
      ))}
      {left_out.map((told) => (
        <p key={told.en} class="quiet">
          {told[language.value]}
        </p>
      ))}
    </>
  );
}

function Ticks({ levers }: { levers: Levers }): JSX.Element {
  const [words, now] = [say.value.makeFair, search.value];
  const isSearching = now !== undefined && !now.found;
  const [ticks, setTicks] = useState<ReadonlyMap<string, boolean>>(new Map());
  const [player, setPlayer] = useState("");
  const isTicked = (lever: Labelled<string>): boolean =>
    ticks.get(lever.value) ?? levers.mission.includes(lever);
  const all = [...levers.mission, ...levers.thresholds];
  const keys = all.filter(isTicked).map((lever) => lever.value);
  const chosen = levers.players.find((one) => one.value === player)?.value ?? null;
  return (
    <>
      <details>
        <summary>{words.mayChange(keys.length)}</summary>
        {all.map((lever) => (
          <label key={lever.value} class="tick">
            <input
              type="checkbox"
              checked={isTicked(lever)}
              onChange={() => setTicks(new Map(ticks).set(lever.value, !isTicked(lever)))}
            />
            {lever.label}
          </label>
        ))}
      </details>
      <div class="field choice">
        <label for="fair-player">{words.player}</label>
        <Select
          id="fair-player"
          options={[["", words.best], ...optionsOf(levers.players)]}
          value={chosen ?? ""}
          onChoose={setPlayer}
        />
      </div>
      <div class="play">
        {now?.progress && <ProgressBar {...now.progress} />}
        <button
          key="button"
          type="button"
          disabled={!isSearching && (keys.length === 0 || !isUpToDate.value)}
          onClick={isSearching ? stop : () => start({ keys, player: chosen })}
        >
          {isSearching ? words.stop : words.title}
        </button>
      </div>
    </>
  );
}

export function MakeFair(): JSX.Element | null {
  const [words, now, levers] = [say.value.makeFair, search.value, outline.value?.playable?.levers];
  if (!levers) return null;
  // Choices belong to the mission that they were found for. An Undo brings them back.
  const found = now?.of === scenario.value ? now.found : undefined;
  const isMade = ({ changes }: FairChoice): boolean =>
    changes.length > 0 && changes.every((one) => played(one.key) === one.new);
  return (
    <Panel title={words.title} about={words.about}>
      <div class="make-fair">
        <Ticks levers={levers} />
        {found && <Found {...found} />}
        {!found && now?.found?.choices.some(isMade) && <p role="status">{words.applied}</p>}
      </div>
    </Panel>
  );
}
