/** The first screen: the user's missions, and those to start from. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Mission } from "../engine/protocol";
import { blank } from "../scenario/blank";
import { openFile, openSources } from "../state/files";
import { checker } from "../state/outline";
import { linkTo } from "../state/route";
import { discard, shelf } from "../state/shelf";
import type { Work } from "../state/work";
import { day, language, say } from "../words/language";
import { IconButton } from "./fields/entries";
import { FileButton } from "./frame/FileButton";
import { Licences } from "./frame/Licences";
import { Thumbnail } from "./map/Tiles";

const builtIn = signal<Mission[]>([]);
void checker.ask("missions", {}).then((missions = []) => {
  builtIn.value = missions;
});

function Kept({ work: { id, title, changed, games } }: { work: Work }): JSX.Element {
  return (
    <li>
      <a href={linkTo(id, "answer")}>{title}</a>
      <span class="quiet">
        {day(changed)}
        {games.length > 0 && ` · ${say.value.gamesNoted(games.length)}`}
      </span>
      <IconButton
        icon="×"
        label={say.value.remove(title)}
        act={() => confirm(say.value.reallyRemove(title)) && discard(id)}
      />
    </li>
  );
}

export function Missions(): JSX.Element {
  const words = say.value;
  const kept = [...shelf.value.values()].sort((a, b) => b.changed - a.changed);
  return (
    <div class="missions">
      <h1>{words.headline}</h1>
      <p class="lede">{words.lede}</p>
      {kept.length > 0 && (
        <section>
          <h2>{words.yours}</h2>
          <p class="quiet">{words.keptHere}</p>
          <ul class="list">
            {kept.map((work) => (
              <Kept key={work.id} work={work} />
            ))}
          </ul>
        </section>
      )}
      <section>
        <h2>{words.builtIn}</h2>
        <p class="quiet">{builtIn.value.length > 0 ? words.invented : words.loading}</p>
        <div class="tiles">
          {builtIn.value.map(({ main, text, map, name, aim }) => (
            <button
              type="button"
              key={main}
              class="tile"
              onClick={() => openSources({ main, texts: { [main]: text } }, "answer")}
            >
              <Thumbnail rows={map} />
              <strong>{name[language.value]}</strong>
              <span>{aim[language.value]}</span>
            </button>
          ))}
          <div class="tile own">
            <button type="button" onClick={() => openSources(blank(words.newMission), "map")}>
              {words.drawNew}
            </button>
            <FileButton label={words.openFile} onFile={openFile} />
          </div>
        </div>
      </section>
      <Licences />
    </div>
  );
}
