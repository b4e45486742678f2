/** The notices of the libraries and fonts in this page, which the build has gathered. */

import type { JSX } from "preact";
import { say } from "../../words/language";

const notices = document.querySelector<HTMLTemplateElement>("#licences")?.content.textContent;

export const Licences = (): JSX.Element => (
  <details class="licences quiet">
    <summary>{say.value.licences}</summary>
    <pre lang="en">{notices}</pre>
  </details>
);
