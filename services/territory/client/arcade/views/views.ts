import type { Game } from "../../../src/shared/index.ts";
import { collectorView } from "./collector-view.ts";
import { mazeView } from "./maze-view.ts";
import { sentinelView } from "./sentinel-view.ts";
import type { View } from "./view.ts";

export const VIEWS: Readonly<Record<Game, View>> = { maze: mazeView, sentinel: sentinelView, collector: collectorView };
