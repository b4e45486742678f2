/** Keys, and the tree of a scenario's values. */

import type { Edit, Key, Table, Value } from "../engine/protocol";

export const idOf = (key: Key): string => JSON.stringify(key);

/** Whether `key` is `other`, or lies inside it. */
export const isUnder = (key: Key, other: Key): boolean =>
  other.every((part, index) => key[index] === part);

export const isTable = (value: Value | undefined): value is Table =>
  typeof value === "object" && !Array.isArray(value);

export const find = (root: Value | undefined, key: Key): Value | undefined =>
  key.reduce((at, part) => (isTable(at) && Object.hasOwn(at, part) ? at[part] : undefined), root);

/** One word may stand for a list of it. */
export const listOf = (value: Value | undefined): Value[] =>
  value === undefined ? [] : Array.isArray(value) ? value : [value];

export const set = (key: Key, value: Value): Edit => ({ do: "set", key, value });
export const remove = (key: Key): Edit => ({ do: "remove", key });
export const rename = (key: Key, name: string): Edit => ({ do: "rename", key, name });

/** What a form shows until the engine has made the edit, and has read the text again. */
export function foresee(root: Table, edit: Edit): Table {
  const [name, ...rest] = edit.key;
  if (name === undefined || edit.do === "order" || edit.do === "restore") return root;
  if (rest.length > 0) {
    const inner = find(root, [name]);
    if (!isTable(inner) && edit.do === "remove") return root;
    return { ...root, [name]: foresee(isTable(inner) ? inner : {}, { ...edit, key: rest }) };
  }
  if (edit.do === "rename") {
    const entries = Object.entries(root);
    return Object.fromEntries(
      entries.map(([own, value]) => [own === name ? edit.name : own, value]),
    );
  }
  const { [name]: _, ...others } = root;
  return edit.do === "set" ? { ...root, [name]: edit.value } : others;
}
