/** The named entries of a table, such as groups or tasks: adding one, and the frame around it. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Key } from "../../engine/protocol";
import { remove } from "../../scenario/values";
import { edit, namesIn } from "../../state/outline";
import { say } from "../../words/language";
import { Problems, problemsAt } from "./Field";

interface NewProps {
  table: string;
  label: string;
  onAdd: (name: string) => void;
}

export function NewEntry({ table, label, onAdd }: NewProps): JSX.Element {
  const [typed, setTyped] = useState("");
  const name = typed.trim().normalize("NFC");
  // `*` would stand for every entry.
  const isTaken = ["*", ...namesIn(table)].some((one) => one.toLowerCase() === name.toLowerCase());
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
      <button type="submit" disabled={name === "" || isTaken}>
        {say.value.add}
      </button>
      {isTaken && <p class="error">{say.value.nameTaken}</p>}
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
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Entry({ at, tools, children }: EntryProps): JSX.Element {
  return (
    <section class="entry" aria-label={at[1]} data-key={at.join(".")}>
      <header>
        <h3>{at[1]}</h3>
        {tools}
        <RemoveButton at={at} name={at[1]} />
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
