import type { Picture } from "@orrery/protocol/territory/v1/picture";
import { createContext, type JSX } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import { Dialog, defineMessages, useAnswer } from "#kit";
import "./picture.css";
import { pictureFile } from "./picture-files.ts";

const t = defineMessages({
  en: { picture: "Picture", enlarge: (alt: string) => `${alt} (enlarge)` },
  fr: { picture: "Image", enlarge: (alt) => `${alt} (agrandir)` },
});

/** Where pictures come from. A file's preview has its own, which are not stored yet. */
export const PictureSource = createContext<(hash: string) => Promise<Uint8Array | undefined>>(pictureFile);

function useAddress(hash: string): string | undefined {
  const source = useContext(PictureSource);
  const { value } = useAnswer(hash, () => source(hash));
  const address = useMemo(
    () => value && URL.createObjectURL(new Blob([value.slice()], { type: "image/webp" })),
    [value],
  );
  useEffect(() => () => address && URL.revokeObjectURL(address), [address]);
  return address;
}

interface Props {
  readonly picture: Picture;
  /** A tap shows it at its full size. Not for a picture inside a button. */
  readonly enlarges?: boolean;
  /** `--picture-height` bounds it. */
  readonly class?: string;
}

/** Until the picture arrives, its words hold its place. */
export function PictureView({ picture, enlarges = false, class: look = "" }: Props): JSX.Element {
  const { hash, width, height } = picture;
  const alt = picture.alt || t.picture;
  const address = useAddress(hash);
  const [isLarge, setLarge] = useState(false);
  const frame = { class: `territory-picture ${look}`, style: { "--across": width, "--down": height } };
  const image = address && <img src={address} alt={alt} width={width} height={height} draggable={false} />;
  if (!image || !enlarges) return <span {...frame}>{image ?? <bdi class="small">{alt}</bdi>}</span>;
  return (
    <>
      <button {...frame} type="button" aria-label={t.enlarge(alt)} onClick={() => setLarge(true)}>
        {image}
      </button>
      {isLarge && (
        <Dialog title={t.picture} wide onClose={() => setLarge(false)}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <div class="territory-picture-large" tabIndex={0} data-scrolls>
            <img src={address} alt={alt} width={width} height={height} />
          </div>
        </Dialog>
      )}
    </>
  );
}
