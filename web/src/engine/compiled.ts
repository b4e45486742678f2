/** The engine, compiled once. Its workers share the code, and what the browser optimises of it. */

import { signal } from "@preact/signals";

const PACKED = document.getElementById("engine")?.textContent ?? "";

/** The end of a gzip file is its checksum and its size. */
export const ENGINE_DIGEST = PACKED.slice(-16);
/** The browser has no WebAssembly, or not the kind that the engine needs. */
export const isUnable = signal(false);

async function compile(): Promise<WebAssembly.Module> {
  const letters = atob(PACKED);
  const packed = new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
  const bytes = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(bytes).arrayBuffer());
}

export const compiled = compile();
compiled.catch(() => {
  isUnable.value = true;
});
