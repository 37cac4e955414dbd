/** Outcomes told in words. */
import type { ComponentChildren, VNode } from "preact";

export interface Outcome {
  tone?: "good" | "bad";
  /** The outcome itself, in bold before the rest. */
  lead?: string;
  children?: ComponentChildren;
}

export function Notice({ tone, lead, children }: Outcome): VNode {
  return (
    <p class={`notice ${tone ?? ""}`}>
      {lead && <strong>{lead} </strong>}
      {children}
    </p>
  );
}

export function good(lead: string, ...children: ComponentChildren[]): Outcome {
  return { tone: "good", lead, children };
}

export function bad(lead: string, ...children: ComponentChildren[]): Outcome {
  return { tone: "bad", lead, children };
}

export function neutral(lead: string, ...children: ComponentChildren[]): Outcome {
  return { lead, children };
}

export const NO_CHECKSUM = neutral(
  "This address may have been cut short.",
  "It has no checksum, so check that this is the whole puzzle.",
);
