/** All the errors and warnings of the open scenario, each with the way to where it is mended. */

import type { JSX } from "preact";
import type { Problem } from "../../engine/protocol";
import { addInclude } from "../../state/files";
import { outline, values } from "../../state/outline";
import { go, type Screen, screen } from "../../state/route";
import { say } from "../../words/language";
import { isError } from "../fields/Field";
import { wantedLine } from "../TextView";
import { FileButton } from "./FileButton";

const TABLES: [Screen, string[]][] = [
  ["map", ["board", "places", "locks"]],
  ["cards", ["figures", "reinforcements"]],
  ["mission", ["mission", "forces", "groups", "tasks", "triggers", "reactions"]],
];

/** The field of that key, or the nearest frame around it. */
function focusOn(parts: readonly string[]): void {
  const found = document.querySelector(`[data-key="${CSS.escape(parts.join("."))}"]`);
  if (!found && parts.length > 1) focusOn(parts.slice(0, -1));
  found?.closest("details")?.setAttribute("open", "");
  found?.scrollIntoView({ block: "center" });
  found?.querySelector<HTMLElement>("input, select")?.focus({ preventScroll: true });
}

function show({ parts, variant, file, line }: Problem): void {
  const [form] = TABLES.find(([, tables]) => tables.includes(parts[0] ?? "")) ?? [];
  if (form && !variant && values.value && screen.value !== "text") {
    go(form);
    requestAnimationFrame(() => focusOn(parts));
  } else {
    go("text");
    wantedLine.value = file && line ? { file, line } : undefined;
  }
}

function Item({ problem }: { problem: Problem }): JSX.Element {
  const { key, message, help, variant, line, missing_file: missing } = problem;
  const where = [key, variant && say.value.inVariant(variant), line && say.value.atLine(line)];
  return (
    <li class={isError(problem) ? "error" : "warning"}>
      <p>
        <code>{where.filter(Boolean).join(" · ")}</code> {message}{" "}
        {help && !missing && <small>{help}</small>}
      </p>
      {missing ? (
        <FileButton
          label={say.value.chooseInclude(missing)}
          onFile={(file) => addInclude(missing, file)}
        />
      ) : (
        <button type="button" onClick={() => show(problem)}>
          {say.value.show}
        </button>
      )}
    </li>
  );
}

export function ProblemBar(): JSX.Element | null {
  const { errors = [], warnings = [] } = outline.value ?? {};
  if (errors.length + warnings.length === 0) return null;
  const counts = [
    errors.length > 0 && say.value.errors(errors.length),
    warnings.length > 0 && say.value.warnings(warnings.length),
  ];
  // A form shows its own errors, and needs the room.
  const isOpen = errors.length > 0 && (!values.value || ["answer", "text"].includes(screen.value));
  return (
    <details class={`problems ${errors.length > 0 ? "has-errors" : ""}`} open={isOpen}>
      <summary>
        <span role="status">{counts.filter(Boolean).join(", ")}</span>
      </summary>
      <ul>
        {[...errors, ...warnings].map((problem) => (
          <Item key={JSON.stringify(problem)} problem={problem} />
        ))}
      </ul>
    </details>
  );
}
