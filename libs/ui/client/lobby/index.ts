export { botName, splitNumber } from "@orrery/sdk";
export { LocalOnlyNote, QrCode, ShareLink } from "./invitation.tsx";
export { PlayMenu } from "./play-menu.tsx";
export { BackToRoom, PlayAgain } from "./room-links.tsx";
export { SeatsButton } from "./seats-dialog.tsx";
export { type RoomLink, useRoom } from "./use-room.ts";
