/** The verdicts on a pasted text. */
import { element } from "../dom";
import { counted, figure } from "../wording";
import type { Desk } from "./desk";
import type { Result } from "./jobs";
import { describeFinding, lead, notice, sentence } from "./notices";
import type { Store } from "./store";

type Report = Result<"check">;

export function showReport(desk: Desk, store: Store, report: Report): void {
  const verdicts = report.shown.map(({ finding, game }) => {
    const { valid, notes, line, message } = finding;
    const parts = [
      ...notes.map((note) => `${note} `),
      ...(message
        ? [lead(line ? `Wrong, at line ${figure(line)}.` : "Wrong."), sentence(message)]
        : describeFinding(finding)),
    ];
    if (game && report.tours > 1) {
      const onclick = (): void => store.set(game, "answer");
      const text = line ? `Show line ${figure(line)}` : "Show";
      parts.push(" ", element("button", { type: "button", className: "button", onclick }, text));
    }
    return notice(valid ? "good" : "bad", ...parts);
  });
  const [{ game }] = report.shown;
  if (game) store.set(game, "answer");
  desk.say(report.tours === 1 ? verdicts[0] : summaryOf(report));
  if (report.tours > 1) desk.attach(...verdicts);
}

function summaryOf({ tours, wrong, repeats, missing, shown }: Report): HTMLElement {
  const facts = [
    `Repeated: ${figure(repeats)}.`,
    missing === undefined ? "" : `Missing from all the puzzle’s tours: ${figure(missing)}.`,
    shown.length < (wrong || tours) ? `The first ${shown.length} follow.` : "",
  ];
  const verdict =
    wrong > 0
      ? `${figure(wrong)} of ${counted(tours, "tour")} ${wrong === 1 ? "is" : "are"} wrong.`
      : `All ${counted(tours, "tour")} are right.`;
  return notice(wrong > 0 ? "bad" : "good", lead(verdict), facts.join(" "));
}
