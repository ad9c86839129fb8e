import { render } from "preact";
import { App } from "./shell/app.tsx";
import { startServiceWorker } from "./shell/installation.ts";

render(<App />, document.getElementById("app") as HTMLElement);
void startServiceWorker();
