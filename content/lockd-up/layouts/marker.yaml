# Marks the round on the mat.
format: 1
size: 22mm x 22mm
outline: ellipse

elements:
  - {shape: circle, fill: hazard}
  - {shape: circle, inset: 2.5mm, fill: paper, stroke: ink, stroke_width: 1.2, double: 0.5mm}
  - {icon: siren, width: 10mm, color: ink}
