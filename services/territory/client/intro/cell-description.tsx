import type { GetChallengeResponse } from "@orrery/protocol/territory/v1/territory";
import type { JSX } from "preact";
import { PictureView } from "../pictures/picture.tsx";

/** What the organiser shows and says of a cell. */
export function CellDescription({ description, picture }: GetChallengeResponse): JSX.Element {
  return (
    <>
      {picture && <PictureView picture={picture} enlarges class="territory-cell-picture" />}
      {description && (
        <p class="territory-description small" dir="auto">
          {description}
        </p>
      )}
    </>
  );
}
