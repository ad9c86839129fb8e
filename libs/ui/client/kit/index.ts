import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/layout.css";

export { addressOf, linkTo, serverAddress } from "./addresses.ts";
export { Avatar, avatarNames, Player } from "./art/avatar.tsx";
export { Orrery } from "./art/orrery.tsx";
export { isBatteryLow } from "./battery.ts";
export { brand } from "./brand.ts";
export {
  defineGame,
  type Game,
  type ItemKind,
  type RoomSettings,
  type RoomSettingsProps,
  type ScreenProps,
} from "./game.ts";
export { motion, reducedMotion } from "./motion.ts";
export { connection, orrery } from "./net/client.ts";
export { type Command, connect } from "./net/connect.ts";
export { keep, kept, storedUntilSignOut } from "./net/kept.ts";
export { profile } from "./net/session.ts";
export { defineSetting, type Setting } from "./net/settings.ts";
export { useAnswer } from "./net/use-answer.ts";
export { usePlayer, usePlayers } from "./net/use-player.ts";
export { useRefresh } from "./net/use-refresh.ts";
export type { Remote } from "./net/use-remote.ts";
export type { Board, GameRecords, HistoryPage, Place, Played, Ranking, Verdict } from "./records.ts";
export { cameFrom, navigate, path as screenPath, replaceAddress } from "./router.ts";
export { MuteButton, SoundChoice } from "./sound/mute.tsx";
export type { Sound } from "./sound/sounds.ts";
export { playSound } from "./sound/speaker.ts";
export { type Cue, useSound } from "./sound/use-sound.ts";
export { storageKey, stored } from "./storage.ts";
export { useTapGuard } from "./tap-guard.ts";
export { formatDateTime, formatList, formatNumber, plural } from "./text/format.ts";
export { language } from "./text/language.ts";
export { defineMessages, lookUp } from "./text/messages.ts";
export { explain } from "./text/refusals.ts";
export { words } from "./text/words.ts";
export { Button, LinkButton } from "./ui/button.tsx";
export { Choice } from "./ui/choice.tsx";
export { AnimatedNumber, Coin, Coins } from "./ui/coins.tsx";
export { Countdown, useTimeLeft } from "./ui/countdown.tsx";
export { Confirm, Dialog } from "./ui/dialog.tsx";
export { Field, Form, Problem } from "./ui/form.tsx";
export { Icon, type IconName } from "./ui/icon.tsx";
export { Loaded, Loading, Notice } from "./ui/loaded.tsx";
export { Meter } from "./ui/meter.tsx";
export { ResumeCard } from "./ui/resume-card.tsx";
export { Screen } from "./ui/screen.tsx";
export { labelled, Select } from "./ui/select.tsx";
export { Sparks } from "./ui/sparks.tsx";
export { Tabs } from "./ui/tabs.tsx";
export { toast } from "./ui/toasts.tsx";
export { useBack } from "./use-back.ts";
export { useKeys } from "./use-keys.ts";
export { useModule } from "./use-module.ts";
export { useWakeLock } from "./use-wake-lock.ts";
