/** The playground's question, put to the command line and to the GraphQL API. */
import {
  type Equivalence,
  formatLeaper,
  formatPuzzle,
  formatSquare,
  type Puzzle,
  parseLeaper,
  parseSquare,
  type SquareRef,
} from "@knights-tour/core";

export type Question =
  | { type: "find" | "random"; seed: number }
  | { type: "list"; limit: number }
  | { type: "count"; upTo: Equivalence }
  | { type: "check"; text: string; held: boolean; firstStep?: 0 | 1 };

export function commandFor(question: Question, puzzle: Puzzle): string {
  return `knights-tour ${wordsFor(question, puzzle)}`;
}

function wordsFor(question: Question, puzzle: Puzzle): string {
  const board = formatPuzzle(puzzle);
  switch (question.type) {
    case "find":
      return `find ${board}${question.seed ? ` --seed ${question.seed}` : ""}`;
    case "random":
      return `show ${board} --random --seed ${question.seed}`;
    case "list":
      return `list ${board} --limit ${question.limit}`;
    case "count":
      return `count ${board}${question.upTo === "none" ? "" : ` --up-to ${question.upTo}`}`;
    case "check": {
      const leaper = leaperOf(puzzle);
      const flags = question.held ? ` --board ${board}` : leaper ? ` --leaper ${leaper}` : "";
      const from = question.firstStep === undefined ? "" : ` --first-step ${question.firstStep}`;
      return `check tours.txt${flags}${from}`;
    }
  }
}

export function queryFor(question: Question, puzzle: Puzzle): string {
  return `{\n  ${fieldFor(question, `puzzle: ${inputFor(puzzle)}`, leaperOf(puzzle))}\n}`;
}

function fieldFor(question: Question, puzzle: string, leaper: string | undefined): string {
  const select = (...fields: string[]): string => `{\n    ${fields.join("\n    ")}\n  }`;
  switch (question.type) {
    case "find": {
      const seed = question.seed ? `, seed: ${question.seed}` : "";
      return `findTour(${puzzle}${seed}) ${select("status", "tour { text }", "reason { message }")}`;
    }
    case "random":
      return `randomTour(${puzzle}, seed: ${question.seed}) ${select("text")}`;
    case "list":
      return `tours(${puzzle}, first: ${question.limit}) ${select("nodes { number text }")}`;
    case "count":
      return `count(${puzzle}, upTo: ${question.upTo.toUpperCase()})`;
    case "check": {
      // The API takes a leaper only as part of a whole puzzle.
      const held = question.held || leaper ? `, ${puzzle}` : "";
      const from = question.firstStep === undefined ? "" : `, firstStep: ${question.firstStep}`;
      const report = select("valid", "verdicts { valid problem { step message } }");
      return `checkTour(text: ${JSON.stringify(question.text)}${held}${from}) ${report}`;
    }
  }
}

function inputFor(puzzle: Puzzle): string {
  const {
    rows,
    cols = rows,
    holes = [],
    kind = "any",
    start,
    end,
    prefix = [],
    clues = [],
  } = puzzle;
  const name = (square: SquareRef): string => `"${formatSquare(parseSquare(square, rows), rows)}"`;
  const list = (items: string[]): string | false => items.length > 0 && `[${items.join(", ")}]`;
  const leaper = leaperOf(puzzle);
  const fields = Object.entries({
    rows,
    cols,
    holes: list(holes.map(name)),
    leaper: leaper && `"${leaper}"`,
    kind: kind !== "any" && kind.toUpperCase(),
    start: start && name(start),
    end: end && name(end),
    prefix: list(prefix.map(name)),
    clues: list(clues.map(({ step, square }) => `{ step: ${step}, square: ${name(square)} }`)),
  });
  return `{ ${fields.flatMap(([key, value]) => (value ? `${key}: ${value}` : [])).join(", ")} }`;
}

/** The leaper's text, unless it is the default. */
function leaperOf({ leaper = "knight" }: Puzzle): string | undefined {
  const text = formatLeaper(parseLeaper(leaper));
  return text === "knight" ? undefined : text;
}
