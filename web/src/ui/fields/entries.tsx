/** The named entries of a table, such as groups or tasks: adding one, and the frame around it. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Key } from "../../engine/protocol";
import { remove, rename } from "../../scenario/values";
import { edit } from "../../state/outline";
import { say } from "../../words/language";
import { Problems, problemsAt } from "./Field";
import { isTaken, NameInput, tidy } from "./names";

interface NewProps {
  table: string;
  label: string;
  onAdd: (name: string) => void;
  /** What else has to be chosen first. */
  children?: ComponentChildren;
}

export function NewEntry({ table, label, onAdd, children }: NewProps): JSX.Element {
  const [typed, setTyped] = useState("");
  const name = tidy(typed);
  const isRefused = isTaken(table, name);
  return (
    <form
      class="new-entry"
      onSubmit={(event) => {
        event.preventDefault();
        onAdd(name);
        setTyped("");
      }}
    >
      <input
        type="text"
        aria-label={label}
        placeholder={label}
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      {children}
      <button type="submit" disabled={name === "" || isRefused}>
        {say.value.add}
      </button>
      {isRefused && <p class="error">{say.value.nameTaken}</p>}
    </form>
  );
}

export function IconButton(props: { icon: string; label: string; act: () => void }): JSX.Element {
  const { icon, label, act } = props;
  return (
    <button type="button" class="icon" title={label} aria-label={label} onClick={act}>
      {icon}
    </button>
  );
}

export function RemoveButton({ at, name }: { at: Key; name: string }): JSX.Element {
  return <IconButton icon="×" label={say.value.remove(name)} act={() => edit(remove(at))} />;
}

interface EntryProps {
  at: readonly [table: string, name: string];
  shown?: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Entry({ at, shown = at[1], tools, children }: EntryProps): JSX.Element {
  return (
    <section class="entry" aria-label={shown} data-key={at.join(".")}>
      <header>
        <NameInput at={at} shown={shown} onRename={(name) => edit(rename(at, name))} />
        {tools}
        <RemoveButton at={at} name={shown} />
      </header>
      <Problems of={problemsAt(at, false)} />
      <div class="fields">{children}</div>
    </section>
  );
}

interface PanelProps {
  title: string;
  about?: string;
  children: ComponentChildren;
}

export function Panel({ title, about, children }: PanelProps): JSX.Element {
  return (
    <section class="panel">
      <h2>{title}</h2>
      {about && <p class="quiet">{about}</p>}
      {children}
    </section>
  );
}
