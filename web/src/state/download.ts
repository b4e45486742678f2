/** Hands a file to the user. */

import { zipSync } from "fflate";
import type { Bytes } from "../engine/protocol";

export function save(name: string, content: string | Bytes): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function saveArchive(name: string, files: Record<string, Bytes>): void {
  save(`${name}.zip`, zipSync(files) as Bytes);
}
