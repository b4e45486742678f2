/** Scenarios that the user opens, pastes and saves. */

import { unzipSync } from "fflate";
import type { Problem } from "../engine/protocol";
import { language, say } from "../words/language";
import { isBackup, openBackup } from "./backup";
import { save, saveArchive } from "./download";
import { rewrite } from "./history";
import { dismiss, tell } from "./notices";
import { checker, inTurn } from "./outline";
import { go, type Screen, sourcesOf, workId } from "./route";
import { box, keep, shelf } from "./shelf";
import { type Files, isSame, newWork } from "./work";

/** Above the engine's limit, so that it refuses a large file without the page reading it all. */
const MOST_READ = 1_500_000;
/** Of a backup or an archive. */
const MOST_BYTES = 50_000_000;
const MOST_FILES = 200;
const REPORT_SCENARIO = "scenario.toml";

const inWords = ({ file, line, key, message, help }: Problem): string =>
  [file && line && say.peek().atLine(file, line), key, message, help].filter(Boolean).join(" · ");

/** Opens it beside the other missions. One that is there already, unchanged, is not doubled. */
export function openSources(sources: Files, screen: Screen, title?: string): void {
  const known = [...shelf.peek().values()].find((one) => isSame(one.sources, sources));
  const work = known ?? newWork(sources, title);
  if (!known) keep(work);
  go(screen, work.id);
}

/** Its message is the reason. */
class Refusal extends Error {}

async function textOf(name: string, bytes: Uint8Array): Promise<string> {
  const given = { name, bytes: [...bytes.subarray(0, MOST_READ)], language: language.peek() };
  const decoded = await checker.ask("decode", given);
  if (decoded && "Ok" in decoded) return decoded.Ok.replace(/\r\n?/g, "\n");
  throw new Refusal(decoded?.Err.map(inWords).join(" "));
}

async function withBytes(file: File, use: (bytes: Uint8Array) => Promise<void>): Promise<void> {
  dismiss("file");
  try {
    await use(new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
  } catch (error) {
    const why = error instanceof Refusal && error.message;
    tell("file", (words) => words.fileRefused(file.name, why || words.damagedFile));
  }
}

/** A report has its scenario in one file. A mission's own file is the one that no other names. */
async function unpacked(archive: Uint8Array): Promise<Files> {
  const names: string[] = [];
  let size = 0;
  const files = unzipSync(archive, {
    filter: ({ name, originalSize }) => {
      if (/\/$|^__MACOSX\//.test(name)) return false;
      size += originalSize;
      if (names.push(name) > MOST_FILES || size > MOST_BYTES) throw new Error();
      return true;
    },
  });
  const isReport = names.includes(REPORT_SCENARIO) && names.includes("index.html");
  const texts: Record<string, string> = {};
  for (const name of isReport ? [REPORT_SCENARIO] : names) {
    texts[name] = await textOf(name, files[name] ?? new Uint8Array());
  }
  const isNamed = (path: string): boolean =>
    names.some((other) => other !== path && texts[other]?.includes(path.replace(/.*\//, "")));
  const main = isReport ? REPORT_SCENARIO : (names.find((name) => !isNamed(name)) ?? names[0]);
  if (main === undefined) throw new Error();
  return { main, texts: { [main]: "", ...texts } };
}

async function offer(name: string, files: Files): Promise<void> {
  const sources = { ...files, cards: box.peek().cards };
  const found = await checker.ask("outline", { sources, language: language.peek() });
  if (!found) return;
  const [error] = found.errors.filter((one) => !one.missing_file);
  if (!error) return openSources(files, "answer");
  const mend = { label: "openAnyway", act: () => openSources(files, "text") } as const;
  tell("file", (words) => words.noScenario(name, inWords(error)), mend);
}

/** Any file that the page writes: a scenario, its archive, a report's archive or a backup. */
export const openFile = (file: File): Promise<void> =>
  withBytes(file, async (bytes) => {
    const [{ name }, utf8] = [file, new TextDecoder()];
    const head = utf8.decode(bytes.subarray(0, 100));
    if (isBackup(head)) return openBackup(name, utf8.decode(bytes));
    if (head.startsWith("PK\x03\x04")) return offer(name, await unpacked(bytes));
    return offer(name, { main: name, texts: { [name]: await textOf(name, bytes) } });
  });

/** Of a whole forum post, the last block of code. */
export function openPasted(pasted: string): Promise<void> {
  const block = [...pasted.matchAll(/\[code\]\n?(.*?)\[\/code\]/gis)].at(-1)?.[1];
  return openFile(new File([block ?? pasted], "mission.toml"));
}

/** `path` is the name by which the scenario includes it. */
export function addInclude(path: string, file: File): Promise<void> {
  const id = workId.peek() ?? "";
  return withBytes(file, async (bytes) => rewrite(id, path, await textOf(file.name, bytes)));
}

export const stemOf = ({ main }: Files): string => main.replace(/.*\/|\.toml$/gi, "");

/** The person's cards are written into it, so that it plays alike anywhere. */
export function saveScenario(id: string): void {
  inTurn(async () => {
    const sources = sourcesOf(id);
    if (!sources) return;
    const text = await checker.ask("save", { sources });
    saveFiles(text ? { ...sources, texts: { ...sources.texts, [sources.main]: text } } : sources);
  });
}

/** With includes it is an archive, in which each file lies where the scenario looks for it. */
function saveFiles(sources: Files): void {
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
