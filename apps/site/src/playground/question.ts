/** A question of the playground's, as the command line, the GraphQL API and the library take it. */
import {
  type Equivalence,
  formatPuzzle,
  type Growth,
  type ParseOptions,
  type Puzzle,
} from "@knights-tour/core";

export type Question = { puzzle: Puzzle } & (
  | { type: "find" | "random"; seed: number }
  | { type: "list"; limit: number }
  | { type: "count"; upTo: Equivalence }
  | { type: "series"; to: number; grow: Growth; upTo: Equivalence }
  | ({ type: "check"; text: string } & Pick<ParseOptions, "firstStep" | "as">)
);

type Wordings = Record<"command" | "query" | "program", string>;

/** A count that `isLong` for one request is started as a job. */
export function wordingsOf(question: Question, isLong = false): Wordings {
  const board = formatPuzzle(question.puzzle);
  const options = Object.entries(optionsOf(question)).filter(([, value]) => value !== undefined);
  const flags = options
    .map(([name, value]) => ` --${name.replace(/[A-Z]/g, "-$&").toLowerCase()} ${value}`)
    .join("");
  const query = (field: string, selected: string, ...extra: string[]): string => {
    const fields = options.map(([name, value]) => `${name}: ${String(value).toUpperCase()}`);
    const all = [`puzzle: { text: ${JSON.stringify(board)} }`, ...extra, ...fields];
    return `{\n  ${field}(${all.join(", ")})${selected && ` {\n    ${selected}\n  }`}\n}`;
  };
  const given = (...extra: string[]): string => {
    const all = [...extra, ...options.map(([name, value]) => `${name}: ${JSON.stringify(value)}`)];
    return all.length > 0 ? `, { ${all.join(", ")} }` : "";
  };
  const program = (names: string, ...lines: string[]): string =>
    `import { ${names}, parsePuzzle } from "@knights-tour/core";\n\n` +
    `const puzzle = parsePuzzle(${JSON.stringify(board)});\n${lines.join("\n")}`;

  switch (question.type) {
    case "find":
      return {
        command: `knights-tour find ${board}${flags}`,
        query: query("findTour", "status tour { text } reason { message }"),
        program: program(
          "findTour, formatTour",
          `const result = findTour(puzzle${given()});`,
          'console.log(result.status === "found" ? formatTour(result.tour) : result.reason.message);',
        ),
      };
    case "random":
      return {
        command: `knights-tour show ${board} --random${flags}`,
        query: query("randomTour", "text"),
        program: program(
          "formatTour, randomTour",
          `const tour = randomTour(puzzle${given()});`,
          'console.log(tour ? formatTour(tour) : "no tour");',
        ),
      };
    case "list":
      return {
        command: `knights-tour list ${board} --limit ${question.limit}`,
        query: query("tours", "nodes { number text }", `first: ${question.limit}`),
        program: program(
          "formatTour, tours",
          "let listed = 0;",
          "for (const tour of tours(puzzle)) {",
          '  console.log(formatTour(tour) + "\\n");',
          `  if (++listed === ${question.limit}) break;`,
          "}",
        ),
      };
    case "count":
      return {
        command: `knights-tour count ${board}${flags}`,
        query: isLong
          ? `# Too long for one request. Follow the job with countJob(id: …).\nmutation ${query("startCount", "id status count")}`
          : query("count", ""),
        program: program("countTours", `console.log(String(countTours(puzzle${given()})));`),
      };
    case "series": {
      const { puzzle, to, grow } = question;
      const { rows, cols } = puzzle;
      const range = {
        cols: `${rows}x${cols}..${to}`,
        rows: `${rows}..${to}x${cols}`,
        both: `${rows}..${to}`,
      };
      return {
        command: `knights-tour count ${board.replace(/^\S+/, range[grow])}${flags}`,
        query: query("countSeries", "rows cols count", `to: ${to}`, `grow: ${grow.toUpperCase()}`),
        program: program(
          "countSeries",
          `for (const term of countSeries(puzzle${given(`to: ${to}`, `grow: "${grow}"`)})) {`,
          `  console.log(term.${grow === "cols" ? "cols" : "rows"} + " " + term.count);`,
          "}",
        ),
      };
    }
    case "check": {
      const text = JSON.stringify(question.text);
      // The text is in a quoted here-document, whose last line it must not hold.
      let end = "END";
      while (question.text.includes(end)) end += "_";
      return {
        command: `knights-tour check --board ${board}${flags} <<'${end}'\n${question.text.trimEnd()}\n${end}`,
        query: query(
          "checkTour",
          "valid verdicts { valid problem { step message } }",
          `text: ${text}`,
        ),
        program: program(
          "checkTours, formatVerdict",
          `const text = ${text};`,
          `const { verdicts } = checkTours(text${given("puzzle")});`,
          "for (const verdict of verdicts) console.log(formatVerdict(verdict));",
        ),
      };
    }
  }
}

/** The options that have one name in all three, less those that have their default. */
function optionsOf(question: Question): Record<string, string | number | undefined> {
  if (question.type === "check") return { firstStep: question.firstStep, as: question.as };
  if (question.type === "random") return { seed: question.seed };
  if (question.type === "find") return { seed: question.seed || undefined };
  return "upTo" in question && question.upTo !== "none" ? { upTo: question.upTo } : {};
}
