/** What passes to and from a worker. Only plain data can: a class loses its methods on the way. */
import { Board } from "../../boards/board.js";
import { BoardTour, type Tour } from "../../boards/tour.js";
import { quote, TourError } from "../../engine/error.js";
import { withJson } from "../../engine/json.js";

/** A call of one of the main entry's functions. */
export interface WorkerRequest {
  name: string;
  args: unknown[];
}

/** An answer, or all the data of a `TourError`, in a form that `structuredClone` keeps whole. */
export type WorkerReply = { answer: unknown } | { error: ReturnType<TourError["toJSON"]> };

/** A request as a connection posts it, with the names of the callbacks that stay behind. */
export interface Posted extends WorkerRequest {
  callbacks: string[];
}

/** What a worker posts: a value for one of those callbacks, and at last a reply or a fault of ours. */
export type Message = { callback: string; value: unknown } | WorkerReply | { fault: string };

/** No argument or answer is nested nearly this deep, unless it is circular. */
const MAX_DEPTH = 100;

/** A copy that can be posted. `name` is that of the field which holds the value. */
export function toPlain(value: unknown, name = "an argument", depth = 0): unknown {
  if (depth > MAX_DEPTH) throw new TourError("BAD_OPTION", `${name} holds itself`);
  if (typeof value === "function") {
    const message = `${name} is a function, and only plain data can go to a worker: call the main entry instead, in a worker of your own if need be`;
    throw new TourError("BAD_OPTION", message);
  }
  // A tour's own fields are its plain form, and far smaller than its JSON.
  if (!isObject(value) || isTour(value)) return value;
  if (Array.isArray(value)) return value.map((item) => toPlain(item, name, depth + 1));
  const { toJSON } = Object.getPrototypeOf(value) ?? {};
  if (toJSON) return toJSON.call(value);
  return Object.fromEntries(
    Object.entries(value).map(([key, part]) => [key, toPlain(part, key, depth + 1)]),
  );
}

/**
 * The answer in a reply, as the main entry would have given it; or its error, which is thrown.
 * The reply is used up, and trusted: its tours are not checked again.
 *
 * @example
 * readReply(structuredClone(await answerRequest({ name: "countTours", args: [{ rows: 5 }] }))); // 1728n
 */
export function readReply(reply: WorkerReply): unknown {
  if (isObject(reply) && "answer" in reply) return revived(reply.answer, new Map());
  if (!reply?.error) throw new TourError("BAD_OPTION", `${quote(reply)} is not a worker's reply`);
  throw Object.assign(new TourError(reply.error.code, reply.error.summary), reply.error);
}

/** The tours of one board share its array of holes, and still do after posting. */
function revived(value: unknown, boards: Map<Tour["holes"], Board>): unknown {
  if (!isObject(value)) return value;
  if (isTour(value)) {
    const board = boards.get(value.holes) ?? new Board(value);
    boards.set(value.holes, board);
    return new BoardTour(board, value.cells);
  }
  if (Array.isArray(value)) return value.map((item) => revived(item, boards));
  for (const [key, part] of Object.entries(value)) {
    if (typeof part === "bigint") withJson(value);
    else value[key] = revived(part, boards);
  }
  return value;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function isTour(value: object): value is Tour {
  return "cells" in value && ArrayBuffer.isView(value.cells);
}
