/** The mission: its aim, its forces, and the pieces of its story. */

import type { JSX } from "preact";
import { outline } from "../../state/outline";
import { say } from "../../words/language";
import { NamesField } from "../fields/choices";
import { Panel } from "../fields/entries";
import { NumberField } from "../fields/NumberField";
import { MissionName, MissionNote } from "../fields/names";
import { SIDES, typeOptions } from "../fields/options";
import { Counts } from "./Counts";
import { Groups } from "./Groups";
import { Reactions } from "./Reactions";
import { Tasks } from "./Tasks";
import { Triggers } from "./Triggers";

export function MissionForms(): JSX.Element {
  const words = say.value;
  return (
    <div class="mission-page">
      <Panel title={words.aim} about={outline.value?.playable?.aim ?? ""}>
        <div class="fields">
          <div class="rows">
            {Object.entries(words.mission).map(([name, label]) => (
              <NumberField key={name} at={["mission", name]} label={label} steps />
            ))}
          </div>
          <Counts at={["mission", "destroy"]} label={words.destroy} side="scorpion" />
          <NamesField
            at={["mission", "protect"]}
            label={words.protect}
            options={typeOptions("griffon")}
          />
        </div>
      </Panel>
      <Panel title={words.forces}>
        <div class="fields">
          {SIDES.map((side) => (
            <Counts key={side} at={["forces", side]} label={words.sides[side]} side={side} />
          ))}
          <MissionName />
          <MissionNote />
        </div>
      </Panel>
      <Groups />
      <Tasks />
      <Triggers />
      <Reactions />
    </div>
  );
}
