export type Stop = readonly [name: string, lng: number, lat: number];

/** A walk of about a kilometre and a half, with a bend at each stop. */
export const STOPS: readonly Stop[] = [
  ["School gate", -4.49, 48.385],
  ["Old well", -4.4855, 48.3872],
  ["Café du Port", -4.4802, 48.3861],
  ["Lighthouse", -4.4765, 48.3905],
];

export const pin = ([name, lng, lat]: Stop, more = ""): string =>
  `<Placemark><name>${name}</name>${more}<styleUrl>#pin</styleUrl><Point><coordinates>\n  ${lng},${lat},0\n</coordinates></Point></Placemark>`;

export const tuples = (stops: readonly Stop[]): string => stops.map(([, lng, lat]) => `${lng},${lat},0`).join("\n  ");

export const path = (stops: readonly Stop[]): string =>
  `<Placemark><name>The way</name><LineString><tessellate>1</tessellate><coordinates>${tuples(stops)}</coordinates></LineString></Placemark>`;

export const kmlOf = (body: string, name = "Harbour walk"): string => `<?xml version="1.0" encoding="UTF-8"?>
<kml xmlns="http://www.opengis.net/kml/2.2"><Document><name>${name}</name>
<Style id="pin"><IconStyle><Icon><href>images/icon-1.png</href></Icon></IconStyle></Style>
<Folder><name>Untitled layer</name>
${body}
</Folder></Document></kml>`;

/** As Google My Maps exports a line and its pins. */
export const WALK_KML: string = kmlOf([path(STOPS), ...STOPS.map((stop) => pin(stop))].join("\n"));

export const gpxPoints = (kind: string, stops: readonly Stop[], isNamed = true): string =>
  stops
    .map(
      ([name, lng, lat]) =>
        `<${kind} lat="${lat}" lon="${lng}"><ele>12</ele>${isNamed ? `<name>${name}</name>` : ""}</${kind}>`,
    )
    .join("\n");

export const track = (...segments: (readonly Stop[])[]): string =>
  `<trk><name>Morning walk</name>${segments.map((stops) => `<trkseg>${gpxPoints("trkpt", stops, false)}</trkseg>`).join("")}</trk>`;

export const gpxOf = (body: string): string => `<?xml version='1.0' encoding='UTF-8'?>
<gpx version="1.1" creator="A walking app" xmlns="http://www.topografix.com/GPX/1/1">
<metadata><name>Harbour walk</name><author><name>A walker</name></author></metadata>
${body}
</gpx>`;

export const WALK_GPX: string = gpxOf(`${gpxPoints("wpt", STOPS)}\n${track(STOPS)}`);
