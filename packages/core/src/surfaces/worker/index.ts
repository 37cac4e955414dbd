export { type AbortOptions, type Connection, connect } from "./connect.js";
