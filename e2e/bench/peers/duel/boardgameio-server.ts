import { serve } from "../boardgameio.ts";
import { game } from "./boardgameio-game.ts";

await serve(game);
