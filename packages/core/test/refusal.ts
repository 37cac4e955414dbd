import { expect } from "vitest";

/** Matches the library's error, in `toThrow`, by its code and a part of its message. */
export const refusal = (code, words = "") =>
  expect.objectContaining({ name: "TourError", code, message: expect.stringContaining(words) });
