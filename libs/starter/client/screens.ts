import { StarterServiceDefinition } from "@orrery/protocol/starter/v1/service";
import { matchScreens } from "#match";
import { Board } from "./board.tsx";
import { text } from "./text.ts";

export const screens = matchScreens({ name: "starter", service: StarterServiceDefinition, text, Board });
