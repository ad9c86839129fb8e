import firstGames from "virtual:games";
import { render } from "preact";
import { installedGames } from "#kit/game.ts";
import { beginSession } from "#kit/net/session.ts";
import { Seat } from "./seat.tsx";

let edition = 0;

function show([game]: typeof firstGames): void {
  if (!game) return;
  // What the last screens threw no longer counts.
  import.meta.hot?.send("workbench:screen");
  installedGames.set(game.name, game);
  render(<Seat key={edition++} game={game} />, document.getElementById("app") as HTMLElement);
}

function report(error: unknown): void {
  if (error instanceof Error) import.meta.hot?.send("workbench:screen", { message: error.message, stack: error.stack });
}

addEventListener("error", ({ error }) => report(error));
addEventListener("unhandledrejection", ({ reason }) => report(reason));
// Only the saved file and those that import it are fetched again, and the socket stays open.
import.meta.hot?.accept("virtual:games", (module) => module && show(module.default));

beginSession("workbench");
show(firstGames);
