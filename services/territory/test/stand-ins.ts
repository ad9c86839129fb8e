import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll } from "vitest";

const STREETS = `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256"><path d="M0 0h256v256H0z" fill="#e8e4da"/>
  <path d="M0 70h256M0 190h256M60 0v256M200 0v256" stroke="#fff" stroke-width="9"/></svg>`;

const BORDER = [
  [
    [-4.52, 48.37],
    [-4.43, 48.38],
    [-4.48, 48.42],
    [-4.52, 48.37],
  ],
];
const TOWNS = [
  {
    display_name: "Gullport, West Coast, France",
    boundingbox: ["48.37", "48.42", "-4.52", "-4.43"],
    geojson: { type: "Polygon", coordinates: BORDER },
  },
  {
    display_name: "Gullport <b>School</b>, Quay Street, Gullport, West Coast, France",
    boundingbox: ["48.3849", "48.3851", "-4.4901", "-4.4899"],
    geojson: { type: "Point", coordinates: [-4.49, 48.385] },
  },
];

/** A tile server and a geocoder on loopback, for one test file. The geocoder knows every name with "gull" in it. */
export async function startStandIns() {
  const state = { tileStatus: 200, geocoderStatus: 200, referrers: [], searches: [] };
  const server = createServer(({ url, headers }, response) => {
    const { pathname, searchParams } = new URL(url, "http://stand-in");
    if (pathname === "/search") {
      const name = searchParams.get("q");
      state.searches.push({ name, userAgent: headers["user-agent"], atMs: performance.now() });
      response.writeHead(state.geocoderStatus).end(JSON.stringify(/gull/i.test(name) ? TOWNS : []));
    } else if (state.tileStatus === 200) {
      state.referrers.push(headers.referer);
      response.writeHead(200, { "content-type": "image/svg+xml", "cache-control": "max-age=3600" }).end(STREETS);
    } else response.writeHead(state.tileStatus).end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  afterAll(() => server.close().closeAllConnections());
  const otherHost = `127.0.0.1:${server.address().port}`;
  const env = {
    ORRERY_TILE_URL: `http://${otherHost}/{z}/{x}/{y}.png`,
    ORRERY_GEOCODER_URL: `http://${otherHost}/search`,
  };
  return Object.assign(state, { otherHost, env });
}
