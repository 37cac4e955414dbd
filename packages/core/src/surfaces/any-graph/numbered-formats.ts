/** The formats that say how many vertices there are, and number them. */
import { figure } from "../../engine/wording.js";
import { DIRECTED, type Line, refuse } from "./lines.js";
import { type GraphInput, requireGraphSize } from "./named-graph.js";

function numbersFrom(first: number, size: number): number[] {
  requireGraphSize(size, 0);
  return Array.from({ length: size }, (_, i) => first + i);
}

function vertexIn(line: Line, word: string, size: number): number {
  const isVertex = /^\d+$/.test(word) && Number(word) >= 1 && Number(word) <= size;
  return isVertex ? Number(word) : refuse(line, `should have vertices from 1 to ${figure(size)}`);
}

/** DIMACS: `p edge 3 2`, in which the word may be missing, and then a line `e 1 2` for each edge. */
export function readDimacs(all: Line[]): GraphInput | undefined {
  const [head, ...lines] = all.filter(({ text }) => !/^c(\s|$)/.test(text));
  const [, format, size, count] =
    /^p\s+(?:([a-z]\S*)\s+)?(\d+)\s+(\d+)$/i.exec(head?.text ?? "") ?? [];
  if (size === undefined) return undefined;
  if (format === "cnf") refuse(head, "is of a formula, not a graph");
  const vertices = numbersFrom(1, Number(size));
  const edges: number[][] = [];
  for (const line of lines) {
    if (/^a\s/.test(line.text)) refuse(line, DIRECTED);
    // Such a line gives a vertex a weight.
    if (/^n\s/.test(line.text)) continue;
    const words = /^(?:e\s+)?(\S+)\s+(\S+)(?:\s+[-+.\d]+)?$/.exec(line.text)?.slice(1);
    if (!words) refuse(line, "should be an edge, such as e 1 2");
    edges.push(words.map((word) => vertexIn(line, word, vertices.length)));
  }
  // Some files list or count each edge in both directions.
  if ([0.5, 1, 2].includes(edges.length / Number(count)) || edges.length === Number(count))
    return { vertices, edges };
  return refuse(head, `promises ${count} edges, but the file has ${edges.length}`);
}

/** TSPLIB's HCP: lines of `KEY : value`, and then the edges, or each vertex and its neighbours. */
export function readTsplib(lines: Line[]): GraphInput | undefined {
  const lineOf = (key: string) =>
    lines.find(({ text }) => text.startsWith(key) && /^\w+\s*:/.test(text));
  const valueIn = (line?: Line) => line?.text.replace(/^\w+\s*:\s*/, "");
  const [type, dimension, format] = ["TYPE", "DIMENSION", "EDGE_DATA_FORMAT"].map(lineOf);
  const start = lines.findIndex(({ text }) => /^EDGE_DATA_SECTION\s*:?$/.test(text));
  if (!dimension)
    return start < 0 ? undefined : refuse(lines[start], "needs a DIMENSION before it");
  if (type && valueIn(type) !== "HCP") refuse(type, "should be TYPE : HCP");
  if (!/^\d+$/.test(valueIn(dimension) ?? "")) refuse(dimension, "should have a whole number");
  if (start < 0) refuse(dimension, "has no EDGE_DATA_SECTION after it");
  const isAdjacency = valueIn(format) === "ADJ_LIST";
  const vertices = numbersFrom(1, Number(valueIn(dimension)));
  const edges: number[][] = [];
  let from: number | undefined;
  for (const [i, line] of lines.slice(start + 1).entries()) {
    if (/^(-1|EOF)$/.test(line.text) && from === undefined) {
      const next = lines[start + i + 2];
      if (next && next.text !== "EOF") refuse(next, "comes after the end of the edges");
      return { vertices, edges };
    }
    const words = line.text.split(/\s+/);
    if (!isAdjacency && words.length !== 2) refuse(line, "should be an edge, such as 1 2");
    for (const word of words) {
      if (isAdjacency && word === "-1") from = undefined;
      else if (from === undefined) from = vertexIn(line, word, vertices.length);
      else edges.push([from, vertexIn(line, word, vertices.length)]);
    }
    if (!isAdjacency) from = undefined;
  }
  return refuse(lines[lines.length - 1], "is the last, but the edges should end with -1 or EOF");
}

/**
 * graph6: each character holds six bits, as its code less 63. First comes the number of vertices, in
 * one character or in `~` and three more. Then there is a bit for each pair: 0–1, 0–2, 1–2, 0–3…
 *
 * Example: in `Bg`, B is 3 vertices and g is 101000, so the edges are 0–1 and 1–2.
 */
export function readGraph6(lines: Line[]): GraphInput | undefined {
  const [line, another] = lines;
  const code = line.text.replace(/^>>(graph|sparse|digraph)6<</, "");
  if (/^&[?-~]+$/.test(code)) refuse(line, DIRECTED);
  if (/^:[?-~]+$/.test(code))
    refuse(line, "is sparse6: convert it to graph6, as nauty's copyg -g does");
  if (!/^[?-~]+$/.test(code)) return undefined;
  const bitsAt = (i: number): number => code.charCodeAt(i) - 63;
  const start = code[0] === "~" ? 4 : 1;
  const size = start === 1 ? bitsAt(0) : (bitsAt(1) << 12) | (bitsAt(2) << 6) | bitsAt(3);
  if (code.length !== start + Math.ceil((size * (size - 1)) / 12)) {
    return another || /^[[{]/.test(code)
      ? undefined
      : refuse(line, "is neither an edge nor graph6 of the right length");
  }
  if (another) refuse(another, "follows a graph in graph6: give one graph at a time");
  const edges: number[][] = [];
  for (let to = 1, bit = 0; to < size; to++) {
    requireGraphSize(size, edges.length);
    for (let from = 0; from < to; from++, bit++) {
      if (bitsAt(start + Math.floor(bit / 6)) & (32 >> (bit % 6))) edges.push([from, to]);
    }
  }
  return { vertices: numbersFrom(0, size), edges };
}
