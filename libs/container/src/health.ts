// Exits with 0 when the process in this container serves: `health.ts grpc` or `health.ts http`.
// It runs every few seconds in every container, so it loads no library.
import { get } from "node:http";
import { connect } from "node:http2";

const address = `http://127.0.0.1:${process.env.PORT}`;
/** A gRPC frame: a flag, a length and the message. The answer is field 1 with the value SERVING. */
const EMPTY_REQUEST = Buffer.from([0, 0, 0, 0, 0]);
const SERVING = Buffer.from([0, 0, 0, 0, 2, 8, 1]);

process.exitCode = 1;
if (process.argv[2] === "grpc") {
  const headers = { ":method": "POST", ":path": "/grpc.health.v1.Health/Check", te: "trailers" };
  connect(address)
    .request({ ...headers, "content-type": "application/grpc" })
    .on("data", (answer: Buffer) => process.exit(answer.equals(SERVING) ? 0 : 1))
    .end(EMPTY_REQUEST);
} else {
  get(`${address}/healthz`, ({ statusCode }) => process.exit(statusCode === 200 ? 0 : 1));
}
