# The frame that every card's face shares.
format: 1
size: poker
elements:
  - {shape: rect, inset: 4mm, radius: 2mm, stroke: ink, stroke_width: 1.1, double: 0.5mm}
