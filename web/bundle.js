// Puts the script, the styles, the worker and the engine that build.sh has made into one page.

import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { licences } from "./licences.js";

const MOST_BYTES = 5_000_000;

/** Every file that has gone into the page. @type {string[]} */
const inputs = [];

/** @type {(entry: string, define?: Record<string, string>) => string} */
function bundled(entry, define = {}) {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    // A page opened from a file cannot start a module as a worker.
    format: "iife",
    target: ["chrome111", "firefox115", "safari16.4"],
    define,
  });
  inputs.push(...Object.keys(metafile.inputs));
  return outputFiles.map((file) => file.text).join("");
}

/** @type {Record<string, string>} */
const parts = {
  style: bundled("src/styles/all.css"),
  engine: gzipSync(readFileSync("build/engine_bg.wasm"), { level: 9 }).toString("base64"),
  script: bundled("src/main.tsx", {
    WORKER_SOURCE: JSON.stringify(bundled("src/engine/worker.ts")),
  }),
  sources: readFileSync("build/engine.sha256", "utf8").trim(),
  licences: licences(inputs).replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
};
const page = readFileSync("src/page.html", "utf8").replace(
  /\{(style|engine|script|sources|licences)\}/g,
  (_, name) => parts[name] ?? "",
);
const bytes = Buffer.byteLength(page);
if (bytes > MOST_BYTES) throw new Error(`the page has ${bytes} bytes, above ${MOST_BYTES}`);
const file = process.argv[2] ?? "build/workbench.html";
writeFileSync(file, page);
console.log(`${file}: ${bytes} bytes`);
