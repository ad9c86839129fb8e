export { connect, isPooledSql } from "./dialer.ts";
export { explain, isOutage, sqlState } from "./refusals.ts";
