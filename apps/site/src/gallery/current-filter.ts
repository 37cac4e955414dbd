/** The filter that the page's address asks for. */
import { computed, signal } from "@preact/signals";
import { type Filter, formatFilter, parseFilter } from "./filter";

const query = signal("");

/** An address that cannot be read has a `refusal`, and filters nothing. */
export const current = computed((): { filter: Filter; refusal?: string } => {
  try {
    return { filter: parseFilter(query.value) };
  } catch (error) {
    return { filter: {}, refusal: (error as Error).message };
  }
});

export function followAddress(): void {
  query.value = location.search;
  addEventListener("popstate", () => (query.value = location.search));
}

export function setFilter(filter: Filter): void {
  query.value = formatFilter(filter);
  if (query.value !== location.search) history.pushState(null, "", location.pathname + query.value);
}
