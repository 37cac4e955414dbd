/** Outcomes told in words. */
import type { ComponentChildren, VNode } from "preact";

interface Props {
  tone?: "good" | "bad";
  /** The outcome itself, in bold before the rest. */
  lead?: string;
  children?: ComponentChildren;
}

export function Notice({ tone, lead, children }: Props): VNode {
  return (
    <p class={`notice ${tone ?? ""}`}>
      {lead && <strong>{lead} </strong>}
      {children}
    </p>
  );
}

export function NoChecksum(): VNode {
  return (
    <Notice lead="This address may have been cut short.">
      It has no checksum, so check that this is the whole puzzle.
    </Notice>
  );
}
