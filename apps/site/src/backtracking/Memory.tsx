/** Where the program is at a moment, and all that it remembers. */
import "./memory.css";
import type { VNode } from "preact";
import { PROGRAM, runningLine } from "./program";
import { type Moment, nameOf, STEPS, type StackFrame } from "./recording";

export function Program({ moment }: { moment: Moment }): VNode {
  return (
    <section class="code stack" aria-labelledby="program-title">
      <h2 id="program-title" class="label">
        The whole program
      </h2>
      <ol id="program">
        {PROGRAM.map((line, i) => (
          <li key={line} aria-current={i + 1 === runningLine(moment) ? "step" : undefined}>
            {line}
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Stack({ moment: { frames } }: { moment: Moment }): VNode {
  return (
    <section class="frames" aria-labelledby="stack-title" data-pagefind-ignore>
      <h2 id="stack-title" class="label">
        Moves from each step
      </h2>
      <p class="key" aria-hidden="true">
        <s>tried</s> <mark>trying</mark> <i>still to try</i>
      </p>
      <ol id="stack">
        {Array.from({ length: STEPS }, (_, i) => (
          <Step key={`${i}`} step={i + 1} frame={frames.at(i)} />
        ))}
      </ol>
    </section>
  );
}

function Step({ step, frame }: { step: number; frame?: StackFrame }): VNode {
  const number = <span class="step">{step}</span>;
  if (!frame) {
    return (
      <li class="unreached" aria-hidden="true">
        {number}
      </li>
    );
  }
  const moves = (Tag: "s" | "mark" | "i", state: string, cells: number[]) =>
    cells.length > 0 && [
      <span class="visually-hidden">{state} </span>,
      ...cells.map((cell) => [<Tag>{nameOf(cell)}</Tag>, " "]),
    ];
  return (
    <li style={`--at:${((step - 1) / (STEPS - 1)).toFixed(3)}`}>
      {number} <b>{nameOf(frame.cell)}</b> {moves("s", "tried", frame.tried)}
      {moves("mark", "trying", frame.trying === undefined ? [] : [frame.trying])}
      {moves("i", "to try", frame.untried)}
    </li>
  );
}
