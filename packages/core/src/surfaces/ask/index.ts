export { type Functions, type Port, serveOn } from "./answer.js";
export { type Connection, type ConnectOptions, connectionTo } from "./connection.js";
export { answerRequest, FUNCTIONS } from "./functions.js";
export { readReply, type WorkerReply } from "./messages.js";
export { type AbortOptions, Queue, type WorkerLike } from "./queue.js";
