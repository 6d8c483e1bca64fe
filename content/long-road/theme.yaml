# A traveller's pocket book: pine green, with the red of a post seal.
format: 1
extends: default
emblem: signpost
colors:
  ink: "#20261f"
  accent: "#2f5d46"
  muted: "#62685c"
  tint: "#f3f1e4"
  seal: "#a8432c"
  dusk: "#3d5a80"
fonts:
  body: Source Serif 4
  heading: {family: Literata, weight: 700}
  display: {family: Cinzel, weight: 700, fallbacks: [Literata]}
treatments: {ornament: diamond}
