/** One question at a time: it is worked on, with progress and Cancel, and then it is answered. */
import type { Progress, TourError, WorkOptions } from "@knights-tour/core";
import type { AbortOptions, Connection } from "@knights-tour/core/worker";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { bad, neutral, type Outcome } from "../Notice";
import { sentence } from "../wording";
import { COUNT_BUDGET, isTooLarge, QUERY_SECONDS } from "./limits";
import type { Question } from "./question";
import { newSolver } from "./solver";
import { setup } from "./state";

export interface Answer {
  /** The answer in words, which a screen reader announces. */
  outcomes?: Outcome[];
  /** What goes under it: lists and buttons. */
  extras?: ComponentChildren;
}

export type Work = (solver: Connection, options: WorkOptions & AbortOptions) => Promise<Answer>;

const TOO_MANY =
  `This page gives a count ${COUNT_BUDGET.bytes / 1e9} GB and ${COUNT_BUDGET.seconds / 60} minutes, and these tours need more. ` +
  "That is enough for the knight on 7×8, or on closed 8×8; with a clue in mid-tour, for about 6×7. " +
  "The command below goes further, or says what it would take.";
/** What is said of a question that is past a limit, since the page has no budget to raise. */
const TOO_LARGE: Partial<Record<Question["type"], string>> = {
  count: TOO_MANY,
  series: TOO_MANY,
  random: `A fair pick has to count the tours first. ${TOO_MANY}`,
  list: "The search for the next tour in order went on too long. “Find a tour” keeps no order, and reaches further.",
};

const solver = newSolver();
let running = new AbortController();

/** The last question about this setup. */
export const question = signal<Question | undefined>(undefined);
/** It has a value for as long as the question is worked on. */
export const progress = signal<Progress | undefined>(undefined);
/** Whether the question has proved too long for one request to a server. */
export const isLong = signal(false);
export const answer = signal<Answer>({});

/** Starts work in place of any that is running. `extras` stay while it runs, and if it fails. */
export async function ask(asked: Question, work: Work, extras?: ComponentChildren): Promise<void> {
  finish({ extras });
  running = new AbortController();
  const { signal } = running;
  question.value = asked;
  isLong.value = false;
  progress.value = { seconds: 0, placements: 0 };
  const onProgress = (report: Progress): void => {
    progress.value = report;
    isLong.value = report.seconds / (report.fraction || 1) > QUERY_SECONDS;
  };
  try {
    const given = await work(solver, { signal, onProgress, budget: { bytes: COUNT_BUDGET.bytes } });
    isLong.value = (progress.value?.seconds ?? 0) > QUERY_SECONDS;
    finish(given);
  } catch (error) {
    if (signal.aborted) return;
    const { message, summary = message } = error as TourError;
    if (isTooLarge(error)) isLong.value = true;
    const reason = (isTooLarge(error) && TOO_LARGE[asked.type]) || sentence(summary);
    finish(said(bad("No answer.", reason), extras));
  }
}

export function said(outcome: Outcome, extras?: ComponentChildren): Answer {
  return { outcomes: [outcome], extras };
}

export function cancel(): void {
  const cancelled = neutral("Cancelled.", "The work stopped before it had an answer.");
  finish(said(cancelled, answer.value.extras));
}

/** From now on, a new setup ends the question about the old one. */
export function dropStaleAnswers(): void {
  setup.subscribe(() => {
    finish({});
    question.value = undefined;
  });
}

function finish(given: Answer): void {
  running.abort();
  progress.value = undefined;
  answer.value = given;
}
