import type { JSX } from "preact";
import { remove, set } from "../../scenario/values";
import { edit, namesIn, written } from "../../state/outline";
import { say } from "../../words/language";
import { ChoiceField, SwitchField } from "../fields/choices";
import { Entry, NewEntry, Panel } from "../fields/entries";
import { placeOptions, tableOptions } from "../fields/options";
import { Counts } from "./Counts";

function Group({ name }: { name: string }): JSX.Element {
  const words = say.value;
  const at = (key: string): string[] => ["groups", name, key];
  const side = /griffon/i.test(String(written(at("side")))) ? "griffon" : "scorpion";
  const ofTheSide = ["figures", "reactions", "returns"].map(at);
  // Its figures cannot change sides with it, so that is asked first.
  const turn = (chosen: string): void => {
    const counts = namesIn(...at("figures")).map((type) => written([...at("figures"), type]));
    const held = counts.reduce<number>((sum, count) => sum + Number(count), 0);
    if (held > 0 && !confirm(words.reallyTurn(name, held))) return;
    edit(...ofTheSide.map(remove), set(at("side"), chosen));
  };
  return (
    <Entry at={["groups", name]}>
      <ChoiceField
        at={at("side")}
        label={words.group.side}
        options={Object.entries(words.sides)}
        onChoose={turn}
      />
      <ChoiceField
        at={at("start")}
        label={words.group.start}
        options={placeOptions()}
        unset={words.asTheSide}
      />
      <Counts at={at("figures")} label={words.sides[side]} side={side} />
      {side === "scorpion" && (
        <div class="rows">
          <ChoiceField
            at={at("reactions")}
            label={words.group.reactions}
            options={tableOptions()}
            unset={words.asTheType}
          />
          <SwitchField at={at("returns")} label={words.group.returns} />
        </div>
      )}
    </Entry>
  );
}

export function Groups(): JSX.Element {
  return (
    <Panel title={say.value.groups} about={say.value.groupsAbout}>
      {namesIn("groups").map((name, index) => (
        <Group key={index} name={name} />
      ))}
      <NewEntry
        table="groups"
        label={say.value.newGroup}
        onAdd={(name) => edit(set(["groups", name, "side"], "scorpion"))}
      />
    </Panel>
  );
}
