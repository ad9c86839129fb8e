import { render } from "preact";
import { startServiceWorker } from "#kit/installation.ts";
import { App } from "./shell/app.tsx";

render(<App />, document.getElementById("app") as HTMLElement);
void startServiceWorker();
