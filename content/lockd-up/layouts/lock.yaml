# Lies face up, and must be read from across the table.
format: 1
size: poker

elements:
  - inset: 3.5mm
    column:
      - {image: art/cell.svg, height: 54.9mm}
      - height: 13mm
        fill: hazard
        stroke: ink
        stroke_width: 1
        padding: [0.8mm, 2.5mm]
        gap: 1.5mm
        row:
          - {icon: "{icon}", width: 6.5mm, color: ink, thickness: 2.4}
          - {text: "{title}", grow: 1, font: display, size: 18, min_size: 8, leading: 0.95,
             color: ink, align: center, valign: middle}
      - {text: "{text}", grow: 1, padding: [1mm, 2.5mm], size: 9.5, min_size: 6.5, leading: 1.15,
         align: center, valign: middle}
  - {shape: rect, inset: 3.5mm, stroke: ink, stroke_width: 1}
