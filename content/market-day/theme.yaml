# Striped awnings and painted signs.
format: 1
extends: default
emblem: store
colors:
  ink: "#2b2118"
  accent: "#b5372b"
  muted: "#6f6254"
  tint: "#fbf3e4"
  brass: "#e9b23c"
  ware: "#b5651d"
  helper: "#2b6a8f"
  rogue: "#9c2b3d"
  guard: "#5b4a8c"
  fixture: "#3d7340"
  plain: "#77685a"
fonts:
  body: Source Serif 4
  heading: {family: Literata, weight: 700}
  display: {family: Literata, weight: 800}
  label: {family: Oswald, weight: 500, case: upper, tracking: 0.08}
treatments: {ornament: diamond}
