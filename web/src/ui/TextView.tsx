/** The scenario's text in an editor, with each problem at its line. */

import { defaultKeymap } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, type Line } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { effect, signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { rewrite } from "../state/history";
import { isUpToDate, outline } from "../state/outline";
import { sources, workId } from "../state/route";
import { say } from "../words/language";
import { asNamed, Select } from "./fields/choices";
import { isError } from "./fields/Field";

export const wantedLine = signal<{ file: string; line: number } | undefined>(undefined);

/** On a change that was not typed here, such as an undo. */
const FROM_OUTSIDE = Annotation.define<true>();

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  { tag: tags.string, color: "var(--green)" },
  { tag: tags.number, color: "var(--wine)" },
  { tag: tags.atom, color: "var(--indigo)", fontWeight: "bold" },
]);

const lineOf = ({ state: { doc } }: EditorView, number: number): Line =>
  doc.line(Math.min(number, doc.lines));

/** Replaces only what differs, so that the cursor and the scrolling stay. */
function follow(view: EditorView, text: string): void {
  const old = view.state.doc.toString();
  if (old === text) return;
  const shared = Math.min(old.length, text.length);
  let [from, back] = [0, 0];
  while (from < shared && old[from] === text[from]) from++;
  while (from + back < shared && old.at(-1 - back) === text.at(-1 - back)) back++;
  const changes = { from, to: old.length - back, insert: text.slice(from, text.length - back) };
  view.dispatch({ changes, annotations: FROM_OUTSIDE.of(true) });
}

function markProblems(view: EditorView, file: string): void {
  const { errors = [], warnings = [] } = outline.value ?? {};
  const marks = [...errors, ...warnings].flatMap((problem): Diagnostic[] => {
    if (problem.file !== file || !problem.line) return [];
    const { from, to } = lineOf(view, problem.line);
    const message = [problem.message, problem.help].filter(Boolean).join("\n");
    return [{ from, to, message, severity: isError(problem) ? "error" : "warning" }];
  });
  view.dispatch(setDiagnostics(view.state, marks));
}

function openEditor(parent: HTMLElement, id: string, file: string): () => void {
  const view = new EditorView({
    parent,
    doc: sources.peek()?.texts[file] ?? "",
    extensions: [
      [lineNumbers(), lintGutter(), highlightActiveLine(), keymap.of(defaultKeymap)],
      [StreamLanguage.define(toml), syntaxHighlighting(COLOURS), EditorView.lineWrapping],
      EditorView.contentAttributes.of({ "aria-label": file }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        const isTyped = docChanged && !transactions.some((one) => one.annotation(FROM_OUTSIDE));
        if (isTyped) queueMicrotask(() => rewrite(id, file, state.doc.toString(), "typing"));
      }),
    ],
  });
  const ends = [
    effect(() => follow(view, sources.value?.texts[file] ?? "")),
    effect(() => void (isUpToDate.value && markProblems(view, file))),
    effect(() => {
      if (wantedLine.value?.file !== file) return;
      const { from } = lineOf(view, wantedLine.value.line);
      const effects = EditorView.scrollIntoView(from, { y: "center" });
      view.dispatch({ selection: { anchor: from }, effects });
      view.focus();
      wantedLine.value = undefined;
    }),
  ];
  return () => {
    for (const end of ends) end();
    view.destroy();
  };
}

export function TextView(): JSX.Element {
  const [parent, chosen] = [useRef<HTMLDivElement>(null), useSignal("")];
  const [id, files] = [workId.value ?? "", Object.keys(sources.value?.texts ?? {})];
  const wanted = [wantedLine.value?.file, chosen.value].find((one) => one && files.includes(one));
  const file = wanted ?? sources.value?.main ?? "";
  useEffect(() => {
    chosen.value = file;
    return parent.current ? openEditor(parent.current, id, file) : undefined;
  }, [id, file]);
  return (
    <div class="text-view">
      <p class="quiet">{say.value.textAbout}</p>
      {files.length > 1 && (
        <Select
          aria-label={say.value.file}
          options={asNamed(files)}
          value={file}
          onChoose={(name) => {
            chosen.value = name;
          }}
        />
      )}
      <div ref={parent} />
    </div>
  );
}
