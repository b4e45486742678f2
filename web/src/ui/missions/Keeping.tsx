/** The backup file, and what the browser holds but the page could not read. */

import type { JSX } from "preact";
import { gamesNotBackedUp, saveBackup } from "../../state/backup";
import { save } from "../../state/download";
import { aside, dropAside, nameOfAside } from "../../state/shelf";
import { say } from "../../words/language";
import { IconButton } from "../fields/entries";

export const BackupButton = (): JSX.Element => (
  <button type="button" onClick={saveBackup}>
    {say.value.saveBackup}
  </button>
);

export function BackupReminder(): JSX.Element | null {
  if (gamesNotBackedUp.value === 0) return null;
  return (
    <p class="note buttons">
      {say.value.notBackedUp(gamesNotBackedUp.value)} <BackupButton />
    </p>
  );
}

export function SetAside(): JSX.Element | null {
  const words = say.value;
  if (aside.value.size === 0) return null;
  return (
    <section aria-label={words.setAside}>
      <h2>{words.setAside}</h2>
      <p class="quiet">{words.setAsideAbout}</p>
      <ul class="list">
        {[...aside.value].map(([key, text]) => {
          const name = nameOfAside(key, text);
          return (
            <li key={key}>
              <span class="quiet">{name}</span>
              <button type="button" onClick={() => save("hybrid-set-aside.json", text)}>
                {words.saveScenario}
              </button>
              <IconButton
                icon="×"
                label={words.remove(name)}
                act={() => confirm(words.reallyRemove(name)) && dropAside(key)}
              />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
