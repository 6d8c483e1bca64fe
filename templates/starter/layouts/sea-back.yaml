# The white margin hides a printer's shift between front and back.
format: 1
size: poker
elements:
  - {image: art/waves.svg, fit: fill, inset: 4.5mm, radius: 2.6mm, low_ink: hide}
  - {shape: circle, width: 36mm, aspect: 1, fill: paper}
  - {shape: circle, width: 33mm, aspect: 1, stroke: accent, stroke_width: 0.8}
  - {text: "{game}", width: 27mm, height: 16mm, font: display, size: 17, min_size: 4, leading: 1.05,
     color: accent, align: center, valign: middle}
