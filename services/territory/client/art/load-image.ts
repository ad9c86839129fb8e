const images = new Map<string, HTMLImageElement>();

/** The same element for the whole visit, so a picture is whole at once the second time. It may still be loading. */
export function loadImage(url: string): HTMLImageElement {
  const image = images.get(url) ?? Object.assign(new Image(), { src: url });
  images.set(url, image);
  return image;
}
