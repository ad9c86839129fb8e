import { QuaysideServiceDefinition } from "@orrery/protocol/quayside/v1/service";
import { matchScreens } from "#match";
import { Board } from "./board.tsx";
import { text } from "./text.ts";

export const screens = matchScreens({ name: "quayside", service: QuaysideServiceDefinition, text, Board });
