# A small square, which straight cuts can part from its neighbours.
format: 1
size: 13mm x 13mm

elements:
  - {shape: circle, inset: 1.2mm, fill: "{color}"}
  - {icon: "{icon}", inset: 3.4mm, color: paper, thickness: 2}
