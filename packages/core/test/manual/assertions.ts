import ts from "typescript";

const parse = (code) => ts.createSourceFile("example.ts", code, ts.ScriptTarget.ES2023, true);

/** A comment that opens like a value must be one, so that no claim goes unchecked. */
const VALUE = /^([-\d"[{]|(true|false|null|undefined|Infinity)$)/;

/**
 * An example as JavaScript in which `expression; // value` is an assertion, and so is
 * `console.log(…); // what it prints`.
 */
export function withAssertions(code) {
  const edits = [];
  const visit = (node) => {
    if (!ts.isExpressionStatement(node)) return ts.forEachChild(node, visit);
    const claim = /^ *\/\/ (.*)/.exec(code.slice(node.end))?.[1];
    const text = claim && assertion(node.expression.getText(), claim);
    if (text) edits.unshift({ from: node.getStart(), to: node.end, text });
    else ts.forEachChild(node, visit);
    return undefined;
  };
  visit(parse(code));
  const edited = edits.reduce(
    (all, { from, to, text }) => all.slice(0, from) + text + all.slice(to),
    code,
  );
  const imports = `import { deepStrictEqual as $equal } from "node:assert";
    import { format as $format } from "node:util";`;
  return ts.transpile(`${imports}\n${edited}`, { target: "es2023", module: "esnext" });
}

function assertion(expression, claim) {
  if (!expression.startsWith("console.log(")) {
    return VALUE.test(claim) ? `$equal(${expression}, ${claim});` : undefined;
  }
  const printed = /^".*"$/.test(claim) ? claim : JSON.stringify(claim);
  return `$equal(${expression.replace("console.log", "$format")}, ${printed});`;
}
