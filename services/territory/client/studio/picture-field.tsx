import { RefusalError } from "@orrery/protocol";
import type { Picture } from "@orrery/protocol/territory/v1/picture";
import { PictureServiceDefinition } from "@orrery/protocol/territory/v1/picture_service";
import { StudioServiceDefinition } from "@orrery/protocol/territory/v1/studio";
import { isRefusal, upload } from "@orrery/sdk";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { defineMessages, Icon, language, orrery, Problem } from "#kit";
import { MAX_ALT_CHARACTERS } from "../../src/rules/limits.ts";
import { MAX_PICTURE_FILE_BYTES } from "../../src/shared/pictures.ts";
import { PictureView } from "../pictures/picture.tsx";
import { IconButton, TextBox } from "./controls.tsx";
import "./picture-field.css";
import { inWords } from "./studio.ts";

const PICTURE_ICON = "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15 9h.01";

const t = defineMessages({
  en: {
    add: "Add a picture",
    sending: "Sending the picture…",
    remove: "Remove the picture",
    alt: "What the picture shows",
    altHint: "Read aloud to players who cannot see it.",
    tooHeavy: (limit: number) => `It weighs more than ${limit} MiB.`,
  },
  fr: {
    add: "Ajouter une image",
    sending: "Envoi de l’image…",
    remove: "Retirer l’image",
    alt: "Ce que montre l’image",
    altHint: "Lu à voix haute aux personnes qui ne la voient pas.",
    tooHeavy: (limit) => `Elle pèse plus de ${limit} Mio.`,
  },
});

async function stored(worldId: string, file: File): Promise<Picture | undefined> {
  if (file.size > MAX_PICTURE_FILE_BYTES) {
    throw new RefusalError("invalid_file", t.tooHeavy(MAX_PICTURE_FILE_BYTES / 2 ** 20));
  }
  const uploadId = await upload(new Uint8Array(await file.arrayBuffer()), (part) =>
    orrery.call(StudioServiceDefinition, "uploadFile", { part }),
  );
  const request = { worldId, uploadId, language: language.value };
  return (await orrery.call(PictureServiceDefinition, "addPicture", request)).picture;
}

interface Props {
  readonly worldId: string;
  readonly value: Picture | undefined;
  /** Of the button that adds one. */
  readonly label?: string;
  onChange(picture: Picture | undefined): void;
}

export function PictureField({ worldId, value, label = t.add, onChange }: Props): JSX.Element {
  const [isSending, setSending] = useState(false);
  const [problem, setProblem] = useState<string>();
  // The rest of the form may be edited while the file is on its way.
  const latest = useRef(onChange);
  latest.current = onChange;

  async function chosen(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    input.value = "";
    setProblem(undefined);
    setSending(true);
    await stored(worldId, file).then(
      (picture) => latest.current(picture),
      (error) => setProblem(`${file.name}\n${isRefusal(error, "invalid_file") ? error.message : inWords(error)}`),
    );
    setSending(false);
  }

  if (value) {
    return (
      <div class="studio-picture">
        <PictureView picture={value} enlarges />
        <TextBox
          label={t.alt}
          hint={t.altHint}
          maxLength={MAX_ALT_CHARACTERS}
          value={value.alt}
          onChange={(alt) => onChange({ ...value, alt })}
        />
        <IconButton icon="remove" label={t.remove} onClick={() => onChange(undefined)} />
      </div>
    );
  }
  return (
    <div class="stack">
      <label class="studio-drop studio-picture-drop">
        <input
          type="file"
          accept="image/jpeg,image/png,image/gif,image/webp,image/svg+xml"
          disabled={isSending}
          onChange={(event) => chosen(event.currentTarget)}
        />
        <Icon path={PICTURE_ICON} />
        <span aria-live="polite">{isSending ? t.sending : label}</span>
      </label>
      <Problem>{problem}</Problem>
    </div>
  );
}
