import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { Button } from "./Button";

const SAID_FOR_MS = 3000;

/** Copies a text and says so. Where the browser does not allow that, shows it to be copied by hand. */
export function CopyButton(props: { text(): string; children: ComponentChildren }): VNode {
  const outcome = useSignal<"copied" | "refused" | undefined>(undefined);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(props.text());
      outcome.value = "copied";
      setTimeout(() => (outcome.value = undefined), SAID_FOR_MS);
    } catch {
      outcome.value = "refused";
    }
  }

  return (
    <>
      <Button onClick={copy}>{props.children}</Button>
      <span class="note" role="status">
        {outcome.value === "copied" && "Copied"}
        {outcome.value === "refused" && "Selected: copy it by hand"}
      </span>
      {outcome.value === "refused" && (
        <textarea
          ref={(field) => field?.select()}
          aria-label="Text to copy"
          readOnly
          value={props.text()}
          onBlur={() => (outcome.value = undefined)}
        />
      )}
    </>
  );
}
