/** What a person is asked. Each answer is a button, and nothing is rolled until one is pressed. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MenuDeed, Question, Suggestion, TableView } from "../../engine/protocol";
import { enter, hint, isBusy, stopWaiting } from "../../state/sitting";
import { percent, say } from "../../words/language";
import { type Aim, deedsOf } from "./aim";

/** The ability that each figure last picked for each deed. */
const abilities = signal<Record<string, string>>({});

function DeedRow({ aim, deed: offered }: { aim: Aim; deed: MenuDeed }): JSX.Element {
  const { deed, victim, text, abilities: open } = offered;
  const key = `${aim.figure}/${deed}`;
  const ability = open.find(({ level }) => level === abilities.value[key]) ?? open[0];
  const command = { figure: aim.figure, to: aim.at, deed, victim, ability: ability?.level ?? null };
  return (
    <li>
      <button
        type="button"
        class={victim === null ? "answer once" : "answer once attack"}
        onClick={() => enter({ is: "order", ...command })}
      >
        <span>
          <b>{text}</b>
          <small>{ability?.text}</small>
        </span>
        {ability && <em>{percent(ability.chance)}</em>}
      </button>
      {open.length > 1 && (
        <select
          aria-label={say.value.table.ability(text)}
          value={ability?.level}
          onChange={({ currentTarget }) => {
            abilities.value = { ...abilities.value, [key]: currentTarget.value };
          }}
        >
          {open.map((one) => (
            <option key={one.level} value={one.level}>
              {one.text} · {percent(one.chance)}
            </option>
          ))}
        </select>
      )}
    </li>
  );
}

interface OrderProps {
  table: TableView;
  aim: Aim;
  onAim: (aim: Aim) => void;
  isHinted: boolean;
}

export function OrderQuestion({ table, aim, onAim, isHinted }: OrderProps): JSX.Element {
  const [words, { figures, columns }] = [say.value.table, table.recording];
  const [advice, setAdvice] = useState<Suggestion | "awaited" | undefined>(undefined);
  const deeds = deedsOf(table, aim);
  const ask = async (): Promise<void> => {
    if (!isHinted && !confirm(words.hintWarning)) return;
    setAdvice("awaited");
    const found = await hint(aim.figure);
    setAdvice(found);
    if (!found) return;
    const { figure, to, deed, victim } = found.command;
    const { [`${figure}/${deed}`]: _, ...others } = abilities.value;
    abilities.value = others;
    onAim({ figure, at: to, first: { deed, victim } });
  };
  const isAwaited = advice === "awaited";
  return (
    <>
      <header>
        <h2 aria-live="polite">
          {figures[aim.figure]?.name} <span>{`${columns[aim.at[0]]}${aim.at[1] + 1}`}</span>
        </h2>
        <button type="button" class="hint" onClick={isAwaited ? stopWaiting : ask}>
          {isAwaited ? say.value.stop : words.hint}
        </button>
      </header>
      {isAwaited && (
        <p class="waiting" role="status">
          {words.thinking}
        </p>
      )}
      {typeof advice === "object" && advice.command.figure === aim.figure && (
        <p class="note" role="status">
          {advice.text} {words.chance(percent(advice.chance))}
        </p>
      )}
      {deeds.length === 0 && <p>{words.outOfReach}</p>}
      <fieldset disabled={isAwaited} aria-busy={isBusy.value}>
        <ul class="deeds">
          {deeds.map((deed) => (
            <DeedRow key={`${deed.deed}/${deed.victim}`} aim={aim} deed={deed} />
          ))}
        </ul>
      </fieldset>
      {!advice && deeds.length === 1 && <p class="quiet">{words.howToAim}</p>}
    </>
  );
}

export function CardQuestion({ text, cards }: Extract<Question, { is: "card" }>): JSX.Element {
  const words = say.value.table;
  return (
    <>
      <p class="asked" role="status">
        {text}
      </p>
      <div class="card-answers">
        {cards.map(({ points, text, chance }) => (
          <button
            key={points}
            type="button"
            class="answer once"
            onClick={() => enter({ is: "card", points })}
          >
            <b>{text}</b>
            <small>{words.succeeds(percent(chance))}</small>
          </button>
        ))}
      </div>
      <button type="button" class="link" onClick={() => enter({ is: "habit", on: true })}>
        {words.leaveToHabit}
      </button>
    </>
  );
}
