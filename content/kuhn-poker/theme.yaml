# Green baize.
format: 1
emblem: spade
colors: {accent: "#17603f", tint: "#edf5f0", muted: "#56665e"}
fonts:
  body: Source Serif 4
  heading: {family: Source Serif 4, weight: 700}
treatments: {ornament: diamond}
