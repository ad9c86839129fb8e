export { Chat, type ChatProps } from "./chat.tsx";
export { chatRefusals } from "./messages.ts";
