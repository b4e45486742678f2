/** One file of the report over the whole page: a replay, the play aid or the forum post. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { say } from "../../words/language";
import { onLinks } from "./links";

interface Props {
  file: string;
  title: string;
  text: string;
  /** With no file, the viewer is closed. */
  onOpen: (file?: string) => void;
}

export function Viewer({ file, title, text, onOpen }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [frame, post] = [useRef<HTMLIFrameElement>(null), useRef<HTMLTextAreaElement>(null)];
  const [outcome, setOutcome] = useState<"copied" | "copyByHand" | undefined>(undefined);
  useEffect(() => dialog.current?.showModal(), []);

  const copy = async (): Promise<void> => {
    post.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("copied");
    } catch {
      setOutcome("copyByHand");
    }
  };
  const loaded = (): void => {
    const inner = frame.current?.contentWindow;
    if (!inner) return;
    onLinks(inner.document.body, file, (to, anchor) => {
      if (to !== file) return onOpen(to);
      inner.location.href = `about:srcdoc#${anchor}`;
    });
    inner.addEventListener("keydown", ({ key }) => key === "Escape" && dialog.current?.close());
  };
  const isPage = file.endsWith(".html");
  return (
    <dialog ref={dialog} class="viewer" aria-label={title} onClose={() => onOpen()}>
      <header>
        <h2>{title}</h2>
        <span role="status">{outcome && say.value[outcome]}</span>
        <button type="button" onClick={isPage ? () => frame.current?.contentWindow?.print() : copy}>
          {isPage ? say.value.print : say.value.copy}
        </button>
        <button type="button" onClick={() => dialog.current?.close()}>
          {say.value.close}
        </button>
      </header>
      {isPage ? (
        <iframe key={file} ref={frame} title={title} srcdoc={text} onLoad={loaded} />
      ) : (
        <textarea ref={post} aria-label={title} readOnly value={text} />
      )}
    </dialog>
  );
}
