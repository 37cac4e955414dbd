import { tours } from "@knights-tour/core";

const QUARTERS = [
  "a10 b8 d7 f6 g8 e7 f9 d10 e8 f10 d9 f8 e10 g9 f7 e9 g10 i9 h7 j8 i10 h8 j9 h10 i8",
  "j10 h9 g7 f5 h4 g6 i5 j7 h6 j5 i7 h5 j6 i4 g5 i6 j4 i2 g3 h1 j2 h3 i1 j3 h2",
  "j1 i3 g4 e5 d3 f4 e2 g1 f3 e1 g2 e3 f1 d2 e4 f2 d1 b2 c4 a3 b1 c3 a2 c1 b3",
  "a1 c2 d4 e6 c7 d5 b6 a4 c5 a6 b4 c6 a5 b7 d6 b5 a7 b9 d8 c10 a9 c8 b10 a8 c9",
];

/** A closed tour of 10×10 with many sharp turns. Each quarter is the one before, turned right. */
export const [STARS] = tours({ rows: 10, prefix: QUARTERS.join(" ").split(" ") });
