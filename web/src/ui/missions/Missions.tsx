/** The first screen: the person's missions, and those to start from. */

import { signal } from "@preact/signals";
import type { JSX, TargetedSubmitEvent } from "preact";
import { isUnable } from "../../engine/compiled";
import type { Mission } from "../../engine/protocol";
import { blank } from "../../scenario/blank";
import { countValues } from "../../scenario/layers";
import { gamesNotBackedUp } from "../../state/backup";
import { openFile, openPasted, openSources } from "../../state/files";
import { duplicate, removeMission, titles } from "../../state/missions";
import { checker } from "../../state/outline";
import { linkTo } from "../../state/route";
import { box, shelf } from "../../state/shelf";
import type { Work } from "../../state/work";
import { day, language, say } from "../../words/language";
import { IconButton } from "../fields/entries";
import { FileButton } from "../frame/FileButton";
import { Licences } from "../frame/Licences";
import { Thumbnail } from "../map/Tiles";
import { BackupButton, BackupReminder, SetAside } from "./Keeping";

const builtIn = signal<Mission[]>([]);
void checker.ask("missions", {}).then((missions = []) => {
  builtIn.value = missions;
});

function Kept({ work }: { work: Work }): JSX.Element {
  const [words, title = ""] = [say.value, titles.value.get(work.id)];
  const games = work.games.length > 0 && words.gamesNoted(work.games.length);
  const remove = (): void => {
    if (confirm(words.reallyRemove(title))) removeMission(work);
  };
  return (
    <li>
      <a href={linkTo(work.id, "answer")}>{title}</a>
      <span class="quiet">
        {[work.sources.main, day(work.changed), games].filter(Boolean).join(" · ")}
      </span>
      <button type="button" class="once" onClick={() => duplicate(work)}>
        {words.duplicate}
      </button>
      <IconButton icon="×" label={words.remove(title)} act={remove} />
    </li>
  );
}

function Yours(): JSX.Element {
  const [words, cards] = [say.value, countValues(box.value.cards)];
  const kept = [...shelf.value.values()].sort((a, b) => b.changed - a.changed);
  if (kept.length + cards === 0) return <p class="quiet">{words.bringBackWork}</p>;
  return (
    <section>
      <h2>{words.yours}</h2>
      <ul class="list">
        {kept.map((work) => (
          <Kept key={work.id} work={work} />
        ))}
      </ul>
      {cards > 0 && <p class="quiet">{words.cardsKept(cards)}</p>}
      <BackupReminder />
      {gamesNotBackedUp.value === 0 && (
        <p class="buttons">
          <span class="quiet">{words.keptHere}</span> <BackupButton />
        </p>
      )}
    </section>
  );
}

function Paste(): JSX.Element {
  const open = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    void openPasted(event.currentTarget.querySelector("textarea")?.value ?? "");
  };
  return (
    <details class="paste">
      <summary class="button">{say.value.paste}</summary>
      <form class="new-entry" onSubmit={open}>
        <textarea
          required
          rows={4}
          aria-label={say.value.paste}
          placeholder={say.value.pasteHere}
        />
        <button type="submit">{say.value.openPasted}</button>
      </form>
    </details>
  );
}

function Starts(): JSX.Element {
  const words = say.value;
  return (
    <section>
      <h2>{words.builtIn}</h2>
      <p class="quiet">{builtIn.value.length > 0 ? words.invented : words.loading}</p>
      <div class="tiles">
        {builtIn.value.map(({ main, text, map, name, aim }) => (
          <button
            type="button"
            key={main}
            class="tile"
            onClick={() =>
              openSources({ main, texts: { [main]: text } }, "answer", name[language.value])
            }
          >
            <Thumbnail rows={map} />
            <strong>{name[language.value]}</strong>
            <span>{aim[language.value]}</span>
          </button>
        ))}
        <div class="tile own">
          <button
            type="button"
            onClick={() => openSources(blank(words.newMission), "map", words.newMission)}
          >
            {words.drawNew}
          </button>
          <FileButton label={words.openFile} onFile={openFile} />
          <Paste />
        </div>
      </div>
    </section>
  );
}

export function Missions(): JSX.Element {
  return (
    <div class="missions">
      <h1>{say.value.headline}</h1>
      <p class="lede">{say.value.lede}</p>
      <Yours />
      <SetAside />
      {!isUnable.value && <Starts />}
      <Licences />
    </div>
  );
}
