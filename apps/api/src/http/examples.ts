/** The tabs that GraphiQL opens with. */
export const EXAMPLES = [
  `# Press Ctrl-Enter to run a query.
# The other tabs have more.
#
# The classic problem: 5x5 from a corner.
query List {
  tours(
    puzzle: { rows: 5, start: "a5" }
    first: 2
  ) {
    totalCount
    nodes {
      number
      text(format: ALGEBRAIC)
    }
    # To go on, pass endCursor as "after".
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
`,
  `# Any tour by its number, or one at random.
query Show {
  tour(number: 304) {
    start { name }
    end { name }
    grid
  }
  randomTour {
    number
    text(format: ALGEBRAIC)
  }
}
`,
  `# A tour has a direction. upTo merges it with
# its reverse, or with its images too.
# With no puzzle, the board is 5x5.
query Count {
  tours: count
  upToReversal: count(upTo: REVERSAL)
  shapes: count(upTo: SYMMETRY)
  countsByStart(puzzle: { rows: 3, cols: 4 }) {
    square { name }
    count
  }
}
`,
  `# One tour, or the reason why there is none.
query Find {
  chessboard: findTour(
    puzzle: { rows: 8, kind: CLOSED }
  ) {
    status
    tour { text(format: ALGEBRAIC) }
  }
  cornerToCorner: findTour(
    puzzle: { rows: 8, start: "a1", end: "h8" }
  ) {
    status
    reason { code message }
  }
}
`,
  `# A puzzle with one tour, and the steps that
# may follow a position.
query Play {
  makePuzzle(seed: 7, difficulty: EASY) {
    puzzle { clues { step square { name } } }
    tour { text }
  }
  nextSteps(
    puzzle: { rows: 5, prefix: ["a5", "b3"] }
  ) {
    square { name }
    count
  }
}
`,
  `# Paste your own program's output.
# Two steps of this one are swapped.
query Check {
  checkTour(
    text: """
     1  4  7 10
    12  9  2  5
     3  6  8 11
    """
  ) {
    valid
    verdicts {
      notes
      problem { code step message }
    }
  }
}
`,
  `# A count too long for one request is a job.
# Run Start, then Follow.
mutation Start {
  startCount(
    puzzle: { rows: 8, kind: CLOSED }
    upTo: REVERSAL
  ) {
    id
    status
  }
}

# If you change the puzzle, put in your own
# id here: the one that Start gave you.
subscription Follow {
  countJob(id: "caf5397c341c52435f9a935f9c5ba4e8") {
    status
    progress
    secondsLeft
    count
  }
}
`,
];
