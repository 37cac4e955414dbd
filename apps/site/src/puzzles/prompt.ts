/** Which step the page asks for next, and what it says about it. */
import { type Difficulty, forcedSteps } from "@knights-tour/core";
import { counted } from "../wording";
import type { Worksheet } from "./worksheet";

export interface Prompt {
  /** The step that the next square will get. */
  step?: number;
  tone?: "bad";
  lead?: string;
  words: string;
}

/** A step to put right if there is one, and otherwise one that can be known, near the latest. */
export function promptFor(worksheet: Worksheet, difficulty: Difficulty | undefined): Prompt {
  const illegal = worksheet.illegalMoves.at(-1);
  if (illegal) {
    const [step, beside] = illegal;
    const lead = `Step ${step} is not one move from step ${beside}.`;
    return { step, tone: "bad", lead, words: "Choose another square for it." };
  }
  const latest = [...worksheet.filled.keys()].at(-1);
  const forced = forcedSteps(worksheet.soFar);
  // The rules solve an easy or a medium puzzle from any position that is right.
  if (forced.length === 0 && latest && difficulty && difficulty !== "hard") {
    const words = `Choose another square for step ${latest}, or ask for a hint.`;
    return { step: latest, tone: "bad", lead: "These steps lead nowhere.", words };
  }
  const [rule] = forced.map(({ code }) => code);
  const open = rule
    ? forced.filter(({ code }) => code === rule).map(({ step }) => step)
    : worksheet.steps.filter((step) => worksheet.isMissing(step));
  const step =
    open.find((other) => latest && Math.abs(other - latest) === 1) ??
    open.find((other) => anchorOf(worksheet, other)) ??
    open.at(0);
  if (!step) return { words: "Every square has a step." };
  const prompt = promptAbout(worksheet, step);
  if (rule === "ONLY_SQUARE") return prompt;
  return rule
    ? { ...prompt, words: "One empty square is out of reach of every other step." }
    : { step, lead: `Try step ${step}.`, words: "No step is forced, so test a square in pencil." };
}

export function promptAbout(worksheet: Worksheet, step: number): Prompt {
  const distances = worksheet
    .sidesOf(step)
    .map((side) => `${counted(Math.abs(side - step), "move")} from ${side}`);
  const words = distances.length > 0 ? `It is ${distances.join(" and ")}.` : "";
  return { step, lead: `Place step ${step}.`, words };
}

/** The known step just before a step, or else the one just after it. */
export function anchorOf(worksheet: Worksheet, step: number): number | undefined {
  return [step - 1, step + 1].find((side) => worksheet.cellOf(side) !== undefined);
}
