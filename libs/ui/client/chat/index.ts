export { Chat, type ChatProps } from "./chat.tsx";
export { chatRefusals } from "./messages.ts";
export { useSignature } from "./use-signature.ts";
