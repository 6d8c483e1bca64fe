# Marks the round on the mat.
format: 1
size: 25mm x 25mm
outline: ellipse

elements:
  - {shape: circle, fill: hazard}
  - {shape: circle, inset: 3mm, fill: paper, stroke: ink, stroke_width: 1.2, double: 0.5mm}
  - {icon: siren, width: 11mm, color: ink}
