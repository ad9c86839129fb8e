import { Chat } from "@orrery/chat";
import type { DeductionServiceDefinition } from "@orrery/protocol/deduction/v1/deduction";
import type { Handlers, Service, StreamsOf } from "@orrery/runtime";
import { type Call, RefusalError } from "@orrery/runtime";
import type { Presets } from "../rules/index.ts";
import {
  catalogue,
  channelsFor,
  checkTable,
  hasStarted,
  type lycantyr,
  type Match,
  publicView,
  viewFor,
} from "../rules/index.ts";
import type { HostOrder, Move } from "../rules/messages.ts";
import { replayHandlers } from "./replays.ts";

export type Matches = StreamsOf<typeof lycantyr>;

function started(match: Match): Match {
  if (!hasStarted(match)) throw new RefusalError("match_not_found", "There is no such match.");
  return match;
}

export function matchHandlers(
  service: Service,
  matches: Matches,
  presets: Presets,
): Handlers<DeductionServiceDefinition> {
  const chat = new Chat(service, (matchId, playerId) =>
    matches.view(matchId, (match) => channelsFor(started(match), playerId)),
  );
  const send = (call: Call<object>, matchId: string, command: Move | HostOrder): Promise<object> =>
    matches.execute(call, matchId, { ...command, playerId: call.playerId });

  return {
    getCatalogue: () => catalogue(presets),
    checkTable: ({ seats, settings }) => checkTable(presets, seats, settings),
    getMatch: ({ matchId, publicOnly }, { playerId }) =>
      matches.view(matchId, (match) => ({
        view: publicOnly ? publicView(started(match)) : viewFor(started(match), playerId),
      })),
    choose: ({ matchId, ...move }, call) => send(call, matchId, { type: "Choose", ...move }),
    usePower: ({ matchId, ...move }, call) => send(call, matchId, { type: "UsePower", ...move }),
    say: ({ matchId, ...move }, call) => send(call, matchId, { type: "Say", ...move }),
    pauseMatch: ({ matchId, step }, call) => send(call, matchId, { type: "PauseMatch", step }),
    resumeMatch: ({ matchId, step }, call) => send(call, matchId, { type: "ResumeMatch", step }),
    extendStep: ({ matchId, ...order }, call) => send(call, matchId, { type: "ExtendStep", ...order }),
    closeStep: ({ matchId, step }, call) => send(call, matchId, { type: "CloseStep", step }),
    ...replayHandlers(service, matches),
    getChat: ({ matchId }, { playerId }) => chat.view(matchId, playerId),
    getChatHistory: ({ matchId, cursor }, { playerId }) => chat.history(matchId, playerId, cursor),
    sendChat: ({ matchId, action }, call) => chat.send(call, matchId, action),
  };
}
