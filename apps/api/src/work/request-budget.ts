import type { ServerResponse } from "node:http";
import { readReply } from "@knights-tour/core/worker";
import { GraphQLError } from "graphql";
import { figure, TooExpensive } from "../errors.js";
import { LIMITS } from "../limits.js";
import type { Settings } from "../settings.js";
import { type AnswerTo, type ArgumentsOf, type CallName, decode, formatCall } from "./call.js";
import type { Miss, Turn } from "./lane.js";
import { LANES, type LaneName, type Pool } from "./pool.js";
import { refusalOf } from "./refusal.js";
import type { CallResult } from "./worker.js";

/** What the calls of one field have in common. */
export interface Question {
  /** The command line that answers it locally. */
  command: string;
  /** The squares of its board, or the characters of its text. */
  size: number;
  /** Whether it will never be asked again, so that caching its calls would be waste. */
  once?: boolean;
}

/** Past this size, a call can overrun the shortest slice before it first looks at the clock. */
const QUICK_SIZE = 50_000;

/**
 * A slice is wall time, so on a busy machine or in cold code a cheap call can miss it, and would
 * then wait among the expensive ones. Up to this size a call is nearly always cheap, and goes first.
 */
const SMALL_SIZE = 32;

const ALLOWANCES = {
  namedSquares: "holes, prefix squares and clues",
  jobs: "separate searches, counts and drawings",
  jobBytes: "bytes of tours and text",
  replyValues: "values in its reply",
  REPLY_MB: "MB of reply",
};
type Allowance = keyof typeof ALLOWANCES;

/** It has a path, so that the executor passes it on as it is and a reply can hold it once. */
const MORE_ERRORS = new GraphQLError(
  `more fields failed: only the first ${LIMITS.errors} are listed`,
  {
    path: [],
    extensions: { code: "TOO_EXPENSIVE", limit: "errors", maximum: LIMITS.errors },
  },
);

/**
 * What one request may spend, shared by all its fields and aliases. Its calls take turns in each
 * lane, so that it holds one slow worker and one count's memory at a time.
 */
export class RequestBudget {
  /** Whether the same request would get the same reply. */
  repeatable = true;
  readonly #settings: Settings;
  readonly #pool: Pool;
  readonly #response: ServerResponse;
  readonly #began = performance.now();
  readonly #spent = { namedSquares: 0, jobs: 0, jobBytes: 0, replyValues: 0, REPLY_MB: 0 };
  readonly #turns: Partial<Record<LaneName, Promise<unknown>>> = {};
  #over: Promise<void> | undefined;
  #isOver = false;
  #starved = false;
  #errors = 0;

  constructor(settings: Settings, pool: Pool, response: ServerResponse) {
    this.#settings = settings;
    this.#pool = pool;
    this.#response = response;
  }

  /** Throws unless this much is left. */
  require(limit: Allowance, amount: number, command?: string): void {
    const maximum = limit === "REPLY_MB" ? this.#settings[limit] : LIMITS[limit];
    if (this.#spent[limit] + amount <= maximum) return;
    this.#fail(() => {
      const message = `the request needs more than ${figure(maximum)} ${ALLOWANCES[limit]}`;
      return new TooExpensive(`${message}: ask for less at a time`, { limit, maximum, command });
    });
  }

  spend(limit: Allowance, amount: number, command?: string): void {
    this.require(limit, amount, command);
    this.#spent[limit] += amount;
  }

  /** What one of the core's functions gives for these arguments, from the cache or from a worker. */
  run<Name extends CallName>(question: Question, name: Name, ...args: ArgumentsOf<Name>) {
    return this.#answer(question, name, args) as Promise<AnswerTo<Name>>;
  }

  /** `run` with the question's puzzle as the first argument. */
  ask<Name extends CallName>(
    question: Question & { puzzle: string },
    name: Name,
    ...args: ArgumentsOf<Name> extends [unknown, ...infer Others] ? Others : never
  ) {
    return this.#answer(question, name, args, question.puzzle) as Promise<AnswerTo<Name>>;
  }

  /** For whatever else a field waits on: its value, or nothing if the request's time is up first. */
  inTime<Value>(promise: Promise<Value>): Promise<Value | undefined> {
    return Promise.race([promise, this.#watch() as Promise<undefined>]);
  }

  async #answer(question: Question, name: CallName, args: unknown[], puzzle?: string) {
    const { command } = question;
    this.spend("jobs", 1, command);
    const call = formatCall(name, args, puzzle);
    this.spend("jobBytes", call.length, command);
    const encoded = this.#pool.recall(call) ?? (await this.#compute(question, call));
    this.spend("jobBytes", encoded.length, command);
    return readReply({ answer: decode(encoded) ?? undefined });
  }

  async #compute({ command, size, once }: Question, call: string): Promise<string> {
    let outcome: CallResult | Miss = { spent: "seconds" };
    const turn = { call, isSmall: size <= SMALL_SIZE, over: this.#watch(), waitedSeconds: 0 };
    for (const lane of LANES.slice(size <= QUICK_SIZE ? 0 : 1)) {
      outcome = await this.#takeTurn(lane, turn, !once);
      if (!("spent" in outcome)) break;
    }
    if ("encoded" in outcome) return outcome.encoded;
    if ("left" in outcome) {
      this.#starved ||= turn.waitedSeconds > this.#settings.REQUEST_SECONDS / 2;
      outcome = this.#starved ? { full: true } : { spent: "seconds" };
    }
    return this.#fail(() => refusalOf(outcome, command, this.#settings));
  }

  #takeTurn(lane: LaneName, turn: Turn, keep: boolean): Promise<CallResult | Miss> {
    const run = async (): Promise<CallResult | Miss> =>
      this.#isOver ? { left: true } : this.#pool.run(lane, turn, keep);
    const outcome = this.#turns[lane]?.then(run, run) ?? run();
    this.#turns[lane] = outcome;
    return outcome;
  }

  /** Resolves when the time is up, the reply has gone, or the client has. */
  #watch(): Promise<void> {
    this.#over ??= new Promise((resolve) => {
      const left = this.#began + this.#settings.REQUEST_SECONDS * 1000 - performance.now();
      const end = (): void => {
        clearTimeout(timer);
        this.#isOver = true;
        resolve();
      };
      const timer = setTimeout(end, Math.max(0, left));
      if (this.#response.destroyed) end();
      this.#response.once("close", end);
    });
    return this.#over;
  }

  #fail(error: () => GraphQLError): never {
    this.repeatable = false;
    throw ++this.#errors > LIMITS.errors ? MORE_ERRORS : error();
  }
}
