# A harbour tavern: tar, brass and old print.
format: 1
extends: tome
emblem: dices
colors: {accent: "#1d4a66", brass: "#a9741a", tint: "#f4f0e6", muted: "#5c6166"}
fonts:
  display: {family: Literata, weight: 800, tracking: 0}
treatments: {headings: ruled, opening: plain, tables: stripes}
