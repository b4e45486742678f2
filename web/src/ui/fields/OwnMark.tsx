import type { JSX } from "preact";
import type { Key } from "../../engine/protocol";
import { idOf } from "../../scenario/values";
import { ownValues } from "../../state/cards";
import { showsCards } from "../../state/outline";
import { say } from "../../words/language";

/** Beside a field whose value does not come from the person's cards. */
export function OwnMark({ at }: { at: Key }): JSX.Element | null {
  if (!showsCards.value || !ownValues.value.has(idOf(at))) return null;
  return <span class="own-mark" role="img" title={say.value.own} aria-label={say.value.own} />;
}
