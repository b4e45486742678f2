import type { JSX } from "preact";
import { saveScenario } from "../../state/files";
import { step, steps } from "../../state/history";
import { titles } from "../../state/missions";
import { inTurn, outline } from "../../state/outline";
import { linkTo, SCREENS, screen, work } from "../../state/route";
import { isWriter } from "../../state/tabs";
import { language, say, speak } from "../../words/language";

function HistoryButton({ way }: { way: "undo" | "redo" }): JSX.Element {
  const what = steps.value[way][0]?.what(say.value);
  return (
    <button
      type="button"
      class={way}
      title={[say.value[way], what].filter(Boolean).join(" · ")}
      aria-label={say.value[way]}
      disabled={!what || !isWriter.value}
      onClick={() => inTurn(() => step(way))}
    >
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d="M7 3 3 7l4 4M3 7h9a5 5 0 0 1 0 10H8" />
      </svg>
    </button>
  );
}

export function Header(): JSX.Element {
  const [open, other] = [work.value, language.value === "en" ? "fr" : "en"] as const;
  const guesses = outline.value?.stand_ins.filter((one) => one.in_play).length ?? 0;
  return (
    <header class="top">
      <div class="bar">
        <a class="brand" href="#missions">
          <b>Hybrid</b> <span>{open ? `‹ ${say.value.missions}` : say.value.workbench}</span>
        </a>
        {open && <h1>{titles.value.get(open.id)}</h1>}
        <div class="actions">
          <HistoryButton way="undo" />
          <HistoryButton way="redo" />
          {open && (
            <button type="button" onClick={() => saveScenario(open.id)}>
              {say.value.saveScenario}
            </button>
          )}
          <button type="button" lang={other} onClick={() => speak(other)}>
            {say.value.otherLanguage}
          </button>
        </div>
      </div>
      {open && (
        <nav>
          {SCREENS.map((one) => (
            <a key={one} href={linkTo(open.id, one)} aria-current={one === screen.value && "page"}>
              {say.value.screens[one]}
              {one === "standIns" && guesses > 0 && <small>{guesses}</small>}
            </a>
          ))}
        </nav>
      )}
    </header>
  );
}
