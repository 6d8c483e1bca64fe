# One half of the screen, as the players see it: a line-up in the middle, a cell on the wing.
format: 1
size: page landscape

lookups:
  line_up: {by: "{half}", values: {1: art/second-line-up.svg, 2: art/line-up.svg}}
  door: {by: "{half}", values: {1: art/cell-door.svg, 2: art/second-cell-door.svg}}

elements:
  - {image: art/wire.svg, top: 2mm, width: 258mm, height: 10.3mm}
  - inset: 4mm
    top: 12mm
    gap: 14mm
    row:
      - &wing
        when: "{half} = 2"
        grow: 1
        stroke: ink
        stroke_width: 1.6
        column:
          - {image: "{door}", height: 153.4mm}
          - {text: "{stamp}", grow: 1, padding: [2mm, 6mm], font: display, size: 30, min_size: 12,
             leading: 1, align: center, valign: middle}
      - grow: 1
        stroke: ink
        stroke_width: 1.6
        column:
          - {when: "{half} = 2", text: "{game}", grow: 1, padding: [4mm, 7mm], font: display,
             size: 76, min_size: 20, leading: 1.12, align: center, valign: middle}
          - {when: "{half} = 1", text: "{tagline}", grow: 1, padding: [6mm, 9mm], font: label,
             case: upper, size: 24, min_size: 12, align: center, valign: middle}
          - {image: "{line_up}", height: 96.6mm}
          - height: 9mm
            group:
              - {pattern: stripes, spacing: 9mm, thickness: 4.5mm, color: hazard}
              - {shape: rect, stroke: ink, stroke_width: 1.6}
      - {<<: *wing, when: "{half} = 1"}
