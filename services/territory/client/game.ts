import { effect } from "@preact/signals";
import { connection, defineGame } from "#kit";
import art from "./art/tile.svg";
import { awaitsReopening, submissions } from "./offline/outbox.ts";
import { reasons, text } from "./titles.ts";

// Results that wait on the device leave as soon as they can, whatever screen the player is on.
effect(() => {
  const isDue = submissions.value.some((submission) => submission.state === "waiting" || awaitsReopening(submission));
  if (connection.value !== "online" || !isDue) return;
  import("./offline/sender.ts").then(
    ({ deliver }) => deliver(),
    () => {},
  );
});

const join = () => import("./class/join-screen.tsx");

export default defineGame({
  tile: { order: 40, art, text },
  screens: {
    "/territory": () => import("./worlds-screen.tsx"),
    "/territory/:worldId": () => import("./world-screen.tsx"),
    "/territory/:worldId/inventory": () => import("./records/inventory-screen.tsx"),
    "/territory/:worldId/story": () => import("./story/story-screen.tsx"),
    "/territory/:worldId/bests": () => import("./records/bests-screen.tsx"),
    "/territory/:worldId/ranking": () => import("./records/ranking-screen.tsx"),
    "/studio": () => import("./studio/studio-screen.tsx"),
    "/studio/:worldId": () => import("./studio/editor-screen.tsx"),
    "/studio/:worldId/codes": () => import("./studio/check-ins/sheet-screen.tsx"),
    "/check-in/:code": () => import("./check-in/scanned-screen.tsx"),
    "/studio/:worldId/projector": () => import("./studio/class/projector-screen.tsx"),
    "/join": join,
    "/join/:key": join,
    // Not open to visitors, who are asked to sign in first.
    "/join/:key/signed-in": join,
    "/team/:matchId": () => import("./team/team-screen.tsx"),
    "/collection": () => import("./records/collection-screen.tsx"),
    "/ar-studio": () => import("./records/ar-screen.tsx"),
    "/motion": () => import("./motion/motion-screen.tsx"),
  },
  pinPath: "/join",
  rules: () => import("./rules-page.tsx"),
  room: {
    match: (matchId) => `/team/${matchId}`,
    settings: () => import("./team/room-settings.tsx"),
    turn: () => import("./team/turn.ts"),
  },
  resume: () => import("./resume.tsx"),
  records: () => import("./records/profile.ts"),
  reasons,
  profileLink: () => ({ href: "/collection", text: text.collection }),
});
