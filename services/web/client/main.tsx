import { render } from "preact";
import { startServiceWorker } from "#kit/installation.ts";
import { keepSession } from "./account/keep-session.ts";
import { App } from "./shell/app.tsx";

keepSession();
render(<App />, document.getElementById("app") as HTMLElement);
void startServiceWorker();
