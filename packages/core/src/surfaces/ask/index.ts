export { answerRequest, type Port, serve } from "./answer.js";
export { type Connection, type ConnectOptions, connectionTo } from "./connection.js";
export { readReply, type WorkerReply, type WorkerRequest } from "./messages.js";
export { type AbortOptions, Queue, type WorkerLike } from "./queue.js";
