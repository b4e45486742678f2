/** Files that the user opens and saves. */

import { zipSync } from "fflate";
import type { Bytes, Diagnostic, Sources } from "../engine/protocol";
import { language, say } from "../words/language";
import { rewrite } from "./history";
import { dismiss, tell } from "./notices";
import { checker, inTurn } from "./outline";
import { go, type Screen, workId } from "./route";
import { keep, shelf } from "./shelf";
import { newWork } from "./work";

/** Above the engine's limit, so that it refuses a large file without the page reading it all. */
const MOST_READ = 1_500_000;

const inWords = ({ file, line, key, message, help }: Diagnostic): string =>
  [file && line && say.peek().atLine(file, line), key, message, help].filter(Boolean).join(" · ");

/** Opens it beside the other missions. One that is there already, unchanged, is not doubled. */
export function openSources(sources: Sources, screen: Screen): void {
  const same = JSON.stringify(sources);
  const known = [...shelf.peek().values()].find((one) => JSON.stringify(one.sources) === same);
  const work = known ?? newWork(sources);
  if (!known) keep(work);
  go(screen, work.id);
}

async function textOf(file: File): Promise<string | undefined> {
  dismiss("file");
  const refuse = (why: string): undefined =>
    void tell("file", (words) => words.fileRefused(file.name, why));
  const read = await file.slice(0, MOST_READ).arrayBuffer().catch(String);
  if (typeof read === "string") return refuse(read);
  const given = { name: file.name, bytes: [...new Uint8Array(read)], language: language.peek() };
  const decoded = await checker.ask("decode", given);
  if (decoded && "errors" in decoded) return refuse(decoded.errors.map(inWords).join(" "));
  return decoded?.text.replace(/\r\n?/g, "\n");
}

export async function openFile(file: File): Promise<void> {
  const text = await textOf(file);
  if (text === undefined) return;
  const sources = { main: file.name, texts: { [file.name]: text } };
  const found = await checker.ask("outline", { sources, language: language.peek() });
  if (!found) return;
  const [error] = found.errors.filter((one) => !one.missing_file);
  if (!error) return openSources(sources, "answer");
  const mend = { label: "openAnyway", act: () => openSources(sources, "text") } as const;
  tell("file", (words) => words.noScenario(file.name, inWords(error)), mend);
}

/** `path` is the name by which the scenario includes it. */
export async function addInclude(path: string, file: File): Promise<void> {
  const [id, text] = [workId.peek(), await textOf(file)];
  if (id && text !== undefined) rewrite(id, path, text);
}

export function save(name: string, content: string | Bytes): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const stemOf = ({ main }: Sources): string => main.replace(/\.toml$/i, "");

export function saveArchive(name: string, files: Record<string, Bytes>): void {
  save(`${name}.zip`, zipSync(files) as Bytes);
}

export function saveScenario(id: string): void {
  inTurn(() => {
    const work = shelf.peek().get(id);
    if (work) saveSources(work.sources);
  });
}

/** With includes it is an archive, in which each file lies where the scenario looks for it. */
function saveSources(sources: Sources): void {
  const texts = Object.entries(sources.texts);
  if (texts.length === 1) {
    save(sources.main, sources.texts[sources.main] ?? "");
    return;
  }
  const ups = Math.max(...texts.map(([path]) => path.split("../").length - 1));
  const folder = `file:///${"scenario/".repeat(ups)}`;
  const within = (path: string): string =>
    decodeURIComponent(new URL(path.split("/").map(encodeURIComponent).join("/"), folder).pathname);
  const files = texts.map(([path, text]) => [
    within(path).slice(1),
    new TextEncoder().encode(text),
  ]);
  saveArchive(stemOf(sources), Object.fromEntries(files));
}
