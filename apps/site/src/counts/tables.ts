import { answerTo, type ShownCount } from "./answers";
import type { CountQuery } from "./queries";

/** A convention. Its figure is that of a query, or follows from it by `of`. */
interface Column {
  name: string;
  convention: string;
  upTo: CountQuery["upTo"];
  of?: (count: bigint, squares: bigint) => bigint;
}

export const TABLES: { kind: CountQuery["puzzle"]["kind"]; title: string; columns: Column[] }[] = [
  {
    kind: "any",
    title: "All tours",
    columns: [
      { name: "Directed", convention: "each start and direction", upTo: "none" },
      { name: "Undirected", convention: "up to reversal", upTo: "none", of: (count) => count / 2n },
      { name: "Shapes", convention: "up to symmetry", upTo: "symmetry" },
    ],
  },
  {
    kind: "closed",
    title: "Closed tours",
    columns: [
      {
        name: "Directed",
        convention: "from one square, each way",
        upTo: "reversal",
        of: (count) => 2n * count,
      },
      { name: "Undirected", convention: "cycles, up to reversal", upTo: "reversal" },
      { name: "Shapes", convention: "cycles, up to symmetry", upTo: "symmetry" },
      {
        name: "From every square",
        convention: "each start and direction",
        upTo: "reversal",
        of: (count, squares) => 2n * squares * count,
      },
    ],
  },
];

export function answerIn(
  puzzle: CountQuery["puzzle"],
  { upTo, of }: Column,
): ShownCount | undefined {
  const answer = answerTo({ puzzle, upTo });
  return answer && of
    ? { ...answer, count: of(answer.count, BigInt(puzzle.rows * puzzle.cols)) }
    : answer;
}
