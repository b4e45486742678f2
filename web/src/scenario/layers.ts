/** Two tables of values, one over the other. */

import type { Table } from "../engine/protocol";
import { isTable } from "./values";

export function overlaid(under: Table, over: Table): Table {
  const entries = Object.entries(over).map(([name, value]) => {
    const old = under[name];
    return [name, isTable(old) && isTable(value) ? overlaid(old, value) : value];
  });
  return { ...under, ...Object.fromEntries(entries) };
}

export const countValues = (table: Table): number =>
  Object.values(table).reduce<number>((sum, one) => sum + (isTable(one) ? countValues(one) : 1), 0);
