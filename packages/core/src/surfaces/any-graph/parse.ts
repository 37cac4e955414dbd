import { quote, TourError } from "../../engine/error.js";
import { LIMITS } from "../../engine/limits.js";
import { figure } from "../../engine/wording.js";
import { readEdgeList } from "./edge-list.js";
import { DIRECTED, linesOf } from "./lines.js";
import { readDimacs, readGraph6, readTsplib } from "./numbered-formats.js";
import { checkGraphPuzzle, type GraphPuzzle } from "./puzzle.js";

/**
 * Reads a graph from an edge list (two names a line, or CSV), DIMACS, TSPLIB's HCP, graph6, or the
 * JSON of a `GraphPuzzle` or of networkx. It tells the format from the text. Names that are all whole
 * numbers come as numbers. A directed or malformed graph throws `BAD_TEXT`, with the line.
 *
 * @example
 * parseGraph("a b\nb c"); // { edges: [["a", "b"], ["b", "c"]] }
 * parseGraph("p edge 3 1\ne 1 2"); // { vertices: [1, 2, 3], edges: [[1, 2]] }
 */
export function parseGraph(given: string): GraphPuzzle {
  if (typeof given !== "string") {
    throw new TourError("BAD_TEXT", `a graph is read from a string, not ${quote(given)}`);
  }
  if (given.length > LIMITS.textCharacters) {
    throw new TourError(
      "PAST_LIMIT",
      `the text has more than ${figure(LIMITS.textCharacters)} characters, which is the limit`,
    );
  }
  // The fences of a block that was copied from Markdown.
  const text = given.replace(/^```\w{0,12} *$/gm, "");
  if (/^\s*(\{\s*["}]|\[\s*(\[\s*["\d-]|\]\s*$))/.test(text) && !/^\s*[[{][?-~]{60}/.test(text))
    return readJson(text);
  const lines = linesOf(text);
  const graph =
    lines.length > 0 &&
    (readDimacs(lines) ?? readTsplib(lines) ?? readGraph6(lines) ?? readEdgeList(lines));
  if (graph && (graph.vertices || graph.edges.length > 0)) return graph;
  throw new TourError(
    "BAD_TEXT",
    "the text holds no graph: give an edge on each line, such as a b",
  );
}

function readJson(text: string): GraphPuzzle {
  let data: GraphPuzzle | GraphPuzzle["edges"] | NodeLink;
  try {
    data = JSON.parse(text.trimStart());
  } catch (error) {
    const { message } = error as Error;
    const position = /position (\d+)/.exec(message)?.[1];
    const line = position ? ` at line ${text.slice(0, Number(position)).split("\n").length}` : "";
    throw new TourError("BAD_TEXT", `the JSON is malformed${line}: ${message}`);
  }
  if ("nodes" in data) data = fromNodeLink(data);
  const puzzle = Array.isArray(data) ? { edges: data } : (data as GraphPuzzle);
  checkGraphPuzzle(puzzle);
  return puzzle;
}

/** The JSON of networkx and D3. Older versions of networkx call the edges `links`. */
interface NodeLink {
  directed?: boolean;
  nodes: { id: string }[];
  edges?: { source: string; target: string }[];
  links?: NodeLink["edges"];
}

function fromNodeLink({ directed, nodes, links, edges = links }: NodeLink): GraphPuzzle {
  if (directed) throw new TourError("BAD_TEXT", `the JSON ${DIRECTED}`);
  if (!Array.isArray(nodes) || !Array.isArray(edges))
    throw new TourError("BAD_TEXT", "the JSON should have a list of nodes and a list of edges");
  return {
    vertices: nodes.map((node) => node?.id),
    edges: edges.map((edge) => [edge?.source, edge?.target]),
  };
}
