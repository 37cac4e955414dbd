import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Notice } from "../Notice";
import { sentence } from "../wording";

/**
 * Gives a way to try a change, and the notice of why it was refused, which lasts until `subject`
 * changes. Each refusal draws the component again, so a refused value leaves its field.
 */
export function useRefusal(subject: unknown): [(change: () => void) => void, VNode | undefined] {
  const notice = useSignal<VNode | undefined>(undefined);
  useLayoutEffect(() => {
    notice.value = undefined;
  }, [subject]);

  function attempt(change: () => void): void {
    try {
      change();
    } catch (error) {
      notice.value = <Notice tone="bad">{sentence((error as Error).message)}</Notice>;
    }
  }
  return [attempt, notice.value];
}
