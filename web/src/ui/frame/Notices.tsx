import type { JSX } from "preact";
import { dismiss, notices } from "../../state/notices";
import { say } from "../../words/language";
import { IconButton } from "../fields/entries";

export function Notices(): JSX.Element {
  return (
    <div role="alert">
      {notices.value.map(({ about, text, offer }) => (
        <div key={about} class="notice">
          <p>{text(say.value)}</p>
          {offer && (
            <button
              type="button"
              onClick={() => {
                dismiss(about);
                offer.act();
              }}
            >
              {say.value[offer.label]}
            </button>
          )}
          <IconButton icon="×" label={say.value.close} act={() => dismiss(about)} />
        </div>
      ))}
    </div>
  );
}
