import { render } from "preact";
import { App } from "./ui/frame/App";

const root = document.getElementById("app");
if (root) render(<App />, root);
