// The notices that the libraries and fonts in the page require, from their own licence files.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {{ name: string, license: string, authors?: string[], folder?: string }} Part */

/** @type {Part[]} */
const UNLISTED = [
  { name: "DejaVu Sans", license: "Bitstream-Vera", folder: "../src/report/render/chart/fonts" },
  { name: "Rust's standard library", license: "MIT", authors: ["The Rust Project Contributors"] },
];

/** @type {(words: string) => string} */
const cargo = (words) =>
  execFileSync("cargo", [...words.split(" "), "--locked", "--no-default-features"], {
    cwd: "..",
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });

/** Those that are linked into the engine. @type {() => Part[]} */
function crates() {
  const target = "wasm32-unknown-unknown";
  const tree = cargo(`tree --edges normal,no-proc-macro --prefix none --target ${target}`);
  const linked = new Set(tree.match(/^\S+ \S+/gm));
  /** @type {(Part & { version: string, source: string | null, manifest_path: string })[]} */
  const known = JSON.parse(
    cargo(`metadata --format-version 1 --filter-platform ${target}`),
  ).packages;
  return known
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/** @type {(bundled: string[]) => Part[]} */
function packages(bundled) {
  const folders = bundled.flatMap(
    (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  return [...new Set(folders)].sort().map((folder) => {
    const { name, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    return { name, license, folder };
  });
}

/** Of a choice of licences, MIT is taken. @type {(part: Part) => string} */
function notice({ name, license, authors, folder }) {
  const names = folder ? readdirSync(folder, { recursive: true, encoding: "utf8" }).sort() : [];
  const files = names
    .filter((file) => /^(licen[cs]e|copying|copyright|notice)/i.test(file))
    .filter((file) => statSync(join(folder ?? "", file)).isFile());
  const mit = license.includes(" AND ") ? [] : files.filter((file) => /mit/i.test(file));
  const texts = (mit.length > 0 ? mit : files).map((file) =>
    readFileSync(join(folder ?? "", file), "utf8")
      .replaceAll("\r", "")
      .trim(),
  );
  const holders = authors?.join(", ") || `the authors of ${name}`;
  return (
    texts.join("\n\n") || `Copyright (c) ${holders}\nLicence: ${license}, as given in this list.`
  );
}

/** Each text once, under the names of all that share it. @type {(bundled: string[]) => string} */
export function licences(bundled) {
  /** @type {Map<string, Set<string>>} */
  const names = new Map();
  for (const part of [...UNLISTED, ...packages(bundled), ...crates()]) {
    const text = notice(part);
    names.set(text, (names.get(text) ?? new Set()).add(part.name));
  }
  return [...names]
    .map(([text, parts]) => `== ${[...parts].join(", ")} ==\n\n${text}`)
    .join("\n\n\n");
}
