/** The engine's own report, in place, and what can be taken away from it. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Bytes } from "../../engine/protocol";
import { saveArchive } from "../../state/download";
import { stemOf } from "../../state/files";
import { work } from "../../state/route";
import type { Study } from "../../state/study";
import { language, say } from "../../words/language";
import { onLinks } from "./links";
import { Viewer } from "./Viewer";

const INDEX = "index.html";
const PLAY_AID = "play-aid.html";
const POST = "post.txt";

export const hasReport = (study: Study): boolean => INDEX in study.files.en;

/** A shadow root keeps the report's styles apart, and lets it scroll as a part of this page. */
function display(host: HTMLElement, bytes: Bytes, open: (file: string) => void): void {
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  const page = new DOMParser().parseFromString(new TextDecoder().decode(bytes), "text/html");
  const styles = [...page.querySelectorAll("style")];
  const titleOf = (fold: Element): string | undefined => fold.firstElementChild?.textContent;
  const unfolded = [...root.querySelectorAll("details[open]")].map(titleOf);
  for (const fold of page.querySelectorAll("details"))
    fold.open ||= unfolded.includes(titleOf(fold));
  onLinks(page.body, INDEX, (file, anchor) =>
    file === INDEX ? root.getElementById(anchor)?.scrollIntoView() : open(file),
  );
  // The host's own children come right after the answer.
  page.querySelector("header")?.after(page.createElement("slot"));
  root.replaceChildren(...styles, ...page.body.children);
}

export function Report({
  study,
  children,
}: {
  study: Study;
  children: ComponentChildren;
}): JSX.Element {
  const [words, files] = [say.value, study.files[language.value]];
  const [viewed, view] = useState<string | undefined>(undefined);
  const [host, index] = [useRef<HTMLDivElement>(null), files[INDEX]];
  useLayoutEffect(() => {
    if (host.current && index) display(host.current, index, view);
  }, [index]);
  const page = viewed === undefined ? undefined : files[viewed];
  const stem = work.value && stemOf(work.value.sources);
  const titles: Record<string, string> = { [PLAY_AID]: words.playAid, [POST]: words.post };
  return (
    <article class="report">
      <div ref={host}>
        <div class="buttons">
          {Object.entries(titles).map(([file, title]) => (
            <button key={file} type="button" disabled={!files[file]} onClick={() => view(file)}>
              {title}
            </button>
          ))}
          <button
            type="button"
            disabled={study.state === "playing"}
            onClick={() => saveArchive(`${stem}-${words.reportFile}`, files)}
          >
            {words.saveReport}
          </button>
        </div>
        {children}
      </div>
      {viewed && page && (
        <Viewer
          file={viewed}
          title={titles[viewed] ?? words.replay}
          text={new TextDecoder().decode(page)}
          onOpen={(file) => view(file === INDEX ? undefined : file)}
        />
      )}
    </article>
  );
}
