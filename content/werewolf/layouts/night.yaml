# The back of every role: the same night sky.
format: 1
size: poker

elements:
  - {pattern: icons, tile: sparkle, inset: 4.5mm, radius: 2.6mm, fill: accent, color: accent 70%,
     spacing: 8mm}
  - {shape: rect, inset: 6mm, radius: 1.5mm, stroke: moonlight, stroke_width: 0.8, double: 0.4mm}
  - {shape: circle, width: 34mm, aspect: 1, fill: accent, stroke: moonlight, double: 0.5mm}
  - {icon: emblem, width: 19mm, color: moonlight, icon_fill: moonlight, thickness: 1}
