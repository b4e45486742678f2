/** How a row's `when` writes one condition, taken apart for a form. */

export const QUANTITIES = ["round", "health", "enemy_distance", "d10"];
export const RELATIONS = ["<", "<=", "=", ">=", ">"];

export interface Condition {
  negated: boolean;
  /** A plain condition, a quantity, or `is`. */
  subject: string;
  relation: string;
  /** A number, or a figure type. */
  operand: string;
}

export function conditionOf(text: string): Condition {
  const [, not, subject = "", relation = "<=", operand = ""] =
    /^\s*(not\s+)?(\w*)\s*(<=|>=|<|>|=)?\s*(.*?)\s*$/is.exec(text) ?? [];
  return { negated: not !== undefined, subject: subject.toLowerCase(), relation, operand };
}

export function conditionText({ negated, subject, relation, operand }: Condition): string {
  const rest = QUANTITIES.includes(subject)
    ? [relation, operand]
    : subject === "is"
      ? [operand]
      : [];
  return [...(negated ? ["not"] : []), subject, ...rest].join(" ");
}
