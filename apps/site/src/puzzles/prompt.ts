/** Which step the page asks for next, and what it says about it. */
import { type Difficulty, forcedSteps } from "@knights-tour/core";
import type { Worksheet } from "./worksheet";

export interface Prompt {
  /** The step that the next square will get. */
  step?: number;
  tone?: "bad";
  lead?: string;
  words: string;
}

/** A step to put right if there is one, or else the easiest to know, which a hint would give too. */
export function promptFor(worksheet: Worksheet, difficulty: Difficulty | undefined): Prompt {
  const illegal = worksheet.illegalMoves.at(-1);
  if (illegal) {
    const [step, beside] = illegal;
    const lead = `Step ${step} is not one move from step ${beside}.`;
    return { step, tone: "bad", lead, words: "Choose another square for it." };
  }
  if (worksheet.stepsLeft === 0) return { words: "Every square has a step." };
  const latest = [...worksheet.filled.keys()].at(-1);
  const [easiest] = forcedSteps(worksheet.soFar);
  if (easiest?.code === "ONLY_SQUARE") return promptAbout(worksheet, easiest.step);
  if (easiest) {
    const words = "One empty square is out of reach of every other step.";
    return { ...promptAbout(worksheet, easiest.step), words };
  }
  // The rules solve an easy or a medium puzzle from any position that is right.
  if (latest && difficulty && difficulty !== "hard") {
    const words = `Choose another square for step ${latest}, or ask for a hint.`;
    return { step: latest, tone: "bad", lead: "These steps lead nowhere.", words };
  }
  const open = missingByGap(worksheet);
  const step =
    open.find((other) => latest && Math.abs(other - latest) === 1) ??
    open.find((other) => anchorOf(worksheet, other)) ??
    open[0];
  return {
    step,
    lead: `Try step ${step}.`,
    words: "No step is forced, so test a square in pencil.",
  };
}

/** The missing steps, with those of the shortest gaps first: they have the fewest squares to try. */
function missingByGap(worksheet: Worksheet): number[] {
  const { steps, size } = worksheet;
  const gaps = steps.map((step) => {
    const [before = 0, after = before + size] = worksheet.sidesOf(step);
    return after - before;
  });
  return steps
    .filter((step) => worksheet.isMissing(step))
    .sort((x, y) => gaps[x - 1] - gaps[y - 1]);
}

export function promptAbout(worksheet: Worksheet, step: number): Prompt {
  const distances = worksheet
    .sidesOf(step)
    .map((side) => [Math.abs(side - step), side])
    .map(([moves, side]) => `${moves === 1 ? "one move" : `${moves} moves`} from ${side}`);
  const words = distances.length > 0 ? `It is ${distances.join(" and ")}.` : "";
  return { step, lead: `Place step ${step}.`, words };
}

/** The known step just before a step, or else the one just after it. */
export function anchorOf(worksheet: Worksheet, step: number): number | undefined {
  return [step - 1, step + 1].find((side) => worksheet.cellOf(side) !== undefined);
}
