/** A question of the playground's, as the command line, the GraphQL API and the library take it. */
import {
  type Equivalence,
  formatLeapers,
  formatPuzzle,
  formatSquare,
  type ParseOptions,
  type Puzzle,
  parseSquare,
  type SquareRef,
} from "@knights-tour/core";
import { CHOICE_FIELDS, choiceOf } from "../choice-fields";

export type Question = { puzzle: Puzzle } & (
  | { type: "find" | "random"; seed: number }
  | { type: "list"; limit: number }
  | { type: "count"; upTo: Equivalence }
  | { type: "series"; to: number; upTo: Equivalence }
  | ({ type: "check"; text: string } & Pick<ParseOptions, "firstStep" | "as">)
);

/** A word is a string in JavaScript, and in GraphQL the value of an enum. */
type Options = Record<string, string | number | undefined>;
type Language = "graphql" | "javascript";

/** A count that `isLong` for one request is started as a job. */
export function wordingsOf(
  question: Question,
  isLong = false,
): Record<"command" | "query" | "program", string> {
  const board = formatPuzzle(question.puzzle);
  const options = optionsOf(question);
  const flags = Object.entries(options)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` --${name.replace(/[A-Z]/g, "-$&").toLowerCase()} ${value}`)
    .join("");
  const query = (field: string, selected: string, extra?: string): string => {
    const puzzle = `puzzle: ${literalOf(question.puzzle, "graphql")}`;
    const all = [puzzle, ...(extra ? [extra] : []), ...fieldsOf(options, "graphql")];
    return `{\n  ${field}(${all.join(", ")})${selected && ` {\n    ${selected}\n  }`}\n}`;
  };
  const given = (...extra: string[]): string => {
    const all = [...extra, ...fieldsOf(options, "javascript")];
    return all.length > 0 ? `, { ${all.join(", ")} }` : "";
  };
  const program = (names: string, ...lines: string[]): string =>
    `import { ${names} } from "@knights-tour/core";\n\n` +
    `const puzzle = ${literalOf(question.puzzle, "javascript")};\n${lines.join("\n")}`;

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
    case "series":
      return {
        command: `knights-tour count ${board.replace(/^\S+/, `$&..${question.to}`)}${flags}`,
        query: query("countSeries", "cols count", `to: ${question.to}`),
        program: program(
          "countSeries",
          `for (const { cols, count } of countSeries(puzzle${given(`to: ${question.to}`)})) {`,
          '  console.log(cols + " " + count);',
          "}",
        ),
      };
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
function optionsOf(question: Question): Options {
  if (question.type === "check") return { firstStep: question.firstStep, as: question.as };
  if (question.type === "random") return { seed: question.seed };
  if (question.type === "find") return { seed: question.seed || undefined };
  return "upTo" in question && question.upTo !== "none" ? { upTo: question.upTo } : {};
}

function fieldsOf(options: Options, language: Language): string[] {
  return Object.entries(options).flatMap(([name, value]) => {
    if (value === undefined || value === "") return [];
    if (language === "javascript") return `${name}: ${JSON.stringify(value)}`;
    return `${name}: ${String(value).toUpperCase().replaceAll("-", "_")}`;
  });
}

/** A puzzle as an object in source code, less the fields that have their default. */
function literalOf(puzzle: Puzzle, language: Language): string {
  const { rows, cols = rows, holes = [], start, end, prefix = [], clues = [] } = puzzle;
  const name = (square: SquareRef): string => `"${formatSquare(parseSquare(square, rows), rows)}"`;
  const list = (items: string[]): string | false => items.length > 0 && `[${items.join(", ")}]`;
  const piece = formatLeapers(puzzle.leapers ?? [puzzle.leaper ?? "knight"]);
  const leaps = piece.map((leap) =>
    language === "javascript" && leap.includes(",") ? `[${leap}]` : `"${leap}"`,
  );
  const isSeveral = piece.length > 1 || piece[0] === "king";
  const written = Object.entries({
    rows,
    cols,
    holes: list(holes.map(name)),
    leaper: !isSeveral && piece[0] !== "knight" && leaps[0],
    leapers: isSeveral && list(leaps),
    start: start && name(start),
    end: end && name(end),
    prefix: list(prefix.map(name)),
    clues: list(clues.map(({ step, square }) => `{ step: ${step}, square: ${name(square)} }`)),
  }).flatMap(([key, value]) => (value ? `${key}: ${value}` : []));
  const choices = CHOICE_FIELDS.map((field) => [field.name, choiceOf(puzzle, field)]);
  return `{ ${[...written, ...fieldsOf(Object.fromEntries(choices), language)].join(", ")} }`;
}
