/** Edge lists: two names a line, parted by spaces as networkx writes them, or as CSV. */
import { DIRECTED, type Line, refuse } from "./lines.js";
import type { GraphInput } from "./named-graph.js";

interface Row {
  readonly line: Line;
  readonly fields: string[];
}

const FROM =
  /^(source|src|from|start|tail|u|[a-z]+[\W_]?1|(node|vertex)[\W_]?a)(\W?_?(id|node|vertex))?$/i;
const TO =
  /^(target|dst|dest(ination)?|to|end|head|v|[a-z]+[\W_]?2|(node|vertex)[\W_]?b)(\W?_?(id|node|vertex))?$/i;
const WEIGHT = /^[-+]?(\d+([.,]\d*)?|\.\d+)(e[-+]?\d+)?$/i;
const WHOLE = /^(0|-?[1-9]\d{0,14})$/;
/** The first lines of GraphML, GML, DOT, Pajek and Matrix Market. */
const OTHER_FORMAT = /^(<\?xml|<graphml|(strict )?graph( \S+)? ?[[{]$|\*vertices|%%MatrixMarket)/i;

export function readEdgeList(all: Line[]): GraphInput {
  const directed = all.find(({ text }) =>
    /^(#\s*Directed graph|%\s*asym|(strict\s+)?digraph\b.*\{)|^[^#%"]*->/.test(text),
  );
  if (directed) refuse(directed, DIRECTED);
  if (OTHER_FORMAT.test(all[0].text))
    refuse(all[0], "begins a format that cannot be read: save the graph as an edge list");
  const lines = all.filter(({ text }) => !/^(#|%|\/\/|sep=.$|[,;\s]+$)/.test(text));
  const split = splitterFor(lines);
  const table = lines.map((line) => ({ line, fields: split(line) }));
  const { rows, columns, hasHeader } = withoutHeader(table);
  const names = rows.map(({ line, fields }) => {
    const pair = columns.map((column) => fields[column]);
    if (!pair[0] || !pair[1]) refuse(line, "should be an edge: two names, such as a b");
    if (hasHeader && fields.includes("Directed")) refuse(line, DIRECTED);
    const hasWeight = fields.length === 3 && WEIGHT.test(fields[2]);
    if (
      !hasHeader &&
      (fields.length !== rows[0].fields.length || (fields.length > 2 && !hasWeight))
    ) {
      refuse(line, "should be two names, and then a weight only if every edge has one");
    }
    return pair;
  });
  const areNumbers = names.every((pair) => pair.every((name) => WHOLE.test(name)));
  return { edges: areNumbers ? names.map((pair) => pair.map(Number)) : names };
}

/** What networkx writes after the names, or a comment there. */
function withoutTail(text: string): string {
  const tail = text.search(/[\s,;]\{('|"|\}$)|\s#\s/);
  return tail < 0 ? text : text.slice(0, tail).trimEnd();
}

/** The line in the middle tells the delimiter, as it is no title. Quotes and brackets keep a name whole. */
function splitterFor(lines: Line[]): (line: Line) => string[] {
  const sample = withoutTail(lines[lines.length >> 1]?.text ?? "").replace(
    /"[^"]*"|\([^()]*\)/g,
    "",
  );
  const isCommaInName = /^\d+(,\d+)+ +\d+,\d|^[^\s,]+ +[^\s,]+ +\d+,\d+$/.test(sample);
  const delimiter = ["\t", ";", isCommaInName ? " " : ","].find((mark) => sample.includes(mark));
  const isSpaced = delimiter === undefined || delimiter === " ";
  const field = isSpaced
    ? /\s*(?:"((?:[^"]|"")*)"|(\([^()]*\)|\S+))/gy
    : new RegExp(`${delimiter} *(?:"((?:[^"]|"")*)" *|(\\([^()]*\\)|[^${delimiter}]*))`, "gy");
  return (line) => {
    const empty = delimiter === "\t" && line.hasTab ? "\t" : "";
    const text = (delimiter ?? "") + empty + withoutTail(line.text);
    const matches = [...text.matchAll(field)];
    const length = matches.reduce((sum, [whole]) => sum + whole.length, 0);
    if (length < text.length) refuse(line, "has a name that cannot be read: put it in quotes");
    const fields = matches.map(([, quoted, bare]) => quoted?.replaceAll('""', '"') ?? bare.trim());
    return fields.slice(0, fields.findLastIndex((it) => it !== "") + 1);
  };
}

/** A header names the two columns, stands above numbers, or counts the vertices and the edges. */
function withoutHeader(table: Row[]): { rows: Row[]; columns: number[]; hasHeader: boolean } {
  const namesIn = (rows: Row[], columns = [0, 1]) =>
    new Set(rows.flatMap(({ fields }) => columns.map((i) => fields[i])));
  for (const [i, { fields }] of table.slice(0, 5).entries()) {
    const columns = [FROM, TO].map((word) => fields.findIndex((field) => word.test(field)));
    if (columns.includes(-1)) continue;
    const rows = table.slice(i + 1);
    // Such words may be vertices themselves, and then they are met again, if with other digits.
    const stemOf = (name = ""): string => name.replace(/(?<!\d)\d+$/, "0");
    const others = new Set(Array.from(namesIn([...table.slice(0, i), ...rows], columns), stemOf));
    if (rows.length > 0 && !columns.some((column) => others.has(stemOf(fields[column]))))
      return { rows, columns, hasHeader: true };
  }
  const [head, rows] = [table[0], table.slice(1)];
  const names = namesIn(rows);
  const plain = { rows: table, columns: [0, 1], hasHeader: false };
  if (rows.length === 0) return plain;
  if (![...names].every((name) => WHOLE.test(name))) {
    // Read as an edge, an unknown header would cut the graph in two and so hide all its tours.
    const isApart = head.fields.slice(0, 2).every((name) => !names.has(name) && !/\d/.test(name));
    if (!isApart || rows.length < names.size - 1 || rows.length < 3) return plain;
    refuse(
      head.line,
      "may be a header, or an edge that meets no other: move it down if it is an edge, or else delete it",
    );
  }
  if (!head.fields.some((field) => WEIGHT.test(field)))
    return { ...plain, rows, hasHeader: head.fields.length > 1 };
  const [size, count = `${rows.length}`] = head.fields;
  if (head.fields.length > 2 || Number(size) !== names.size || Number(count) !== rows.length)
    return plain;
  if (head.fields.length === 1 || size === count || (rows.length > names.size && !names.has(count)))
    return { ...plain, rows };
  return refuse(
    head.line,
    "may be an edge, or may count the vertices and edges: move it down if it is an edge, or else delete it",
  );
}
