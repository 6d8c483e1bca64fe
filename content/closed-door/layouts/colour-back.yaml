# One back for both colours. Its plain margin hides a printer's shift.
format: 1
size: poker
elements:
  - {id: diaper, image: art/ogees.svg, inset: 6mm, fit: fill, low_ink: hide}
  - {id: frame, shape: rect, inset: 4.5mm, radius: 1.5mm, stroke: accent, stroke_width: 1.6}
  - {id: fillet, shape: rect, inset: 5.9mm, stroke: accent, stroke_width: 0.6}
  - {id: medallion, image: art/labyrinth.svg, width: 42mm, height: 42mm}
