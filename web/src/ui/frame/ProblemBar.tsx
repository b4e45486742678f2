/** All the errors and warnings of the open scenario, each with the way to where it is mended. */

import type { JSX } from "preact";
import type { Problem } from "../../engine/protocol";
import { addInclude } from "../../state/files";
import { outline, trailOf, values } from "../../state/outline";
import { go, screen, sources } from "../../state/route";
import { say } from "../../words/language";
import { isError, Wording } from "../fields/Field";
import { screenOf, showField } from "../fields/whereabouts";
import { wantedLine } from "../TextView";
import { FileButton } from "./FileButton";

function Item({ problem }: { problem: Problem }): JSX.Element {
  const { key, parts, message, variant, file, line, missing_file: missing } = problem;
  // A line of the built-in rules, or of a built-in mission, is in none of the user's files.
  const spot =
    file && line && sources.value?.texts[file] !== undefined ? { file, line } : undefined;
  const hasField = !!problem.form && !!screenOf(parts) && !!values.value;
  const isInForm = hasField && !(spot && screen.value === "text");
  const inText = [
    key && !message.includes(key) && key,
    variant && say.value.inVariant(variant),
    spot && say.value.atLine(spot.file, spot.line),
  ];
  const show = (): void => {
    if (isInForm) showField(parts);
    else go("text");
    wantedLine.value = isInForm ? undefined : spot;
  };
  return (
    <li class={isError(problem) ? "error" : "warning"}>
      <p>
        {isInForm ? (
          <b class="trail">{trailOf(parts)}</b>
        ) : (
          <code>{inText.filter(Boolean).join(" · ")}</code>
        )}{" "}
        <Wording {...problem} {...(!isInForm && { form: null })} {...(missing && { help: null })} />
      </p>
      {missing ? (
        <FileButton
          label={say.value.chooseInclude(missing)}
          onFile={(file) => addInclude(missing, file)}
        />
      ) : (
        <button type="button" onClick={show}>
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
