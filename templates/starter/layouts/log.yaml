# The bundled sheet, at half its size, with the sea bed at its foot.
format: 1
extends: sheet
size: half-page

remove: [rule]

change:
  content: {inset: 9mm, bottom: 33mm, gap: 3mm}
  heading: {height: 16mm, gap: 4mm}
  badge: {width: 16mm}
  title: {size: 24}
  track: {cell: circle}

elements:
  - {image: art/seabed.svg, fit: fill, before: frame, left: 5mm, right: 5mm, bottom: 5mm, height: 30mm,
     radius: [0, 0, 1.8mm, 1.8mm], low_ink: hide}
