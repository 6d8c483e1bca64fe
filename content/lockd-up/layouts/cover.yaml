# The rulebook's cover: a case file, with a line-up for its photograph.
format: 1
size: page

elements:
  - {image: art/wire.svg, top: 0, width: 189mm, height: 7.6mm}
  - inset: 4mm
    top: 7.4mm
    column:
      - height: 11mm
        padding: [1mm, 6mm]
        gap: 4mm
        fill: manila
        stroke: ink
        stroke_width: 0.6
        row:
          - &typed {text: "{title}", grow: 1, font: label, case: upper, size: 11, leading: 1,
                    valign: middle}
          - {<<: *typed, text: "{player_range}", align: end}
      - {text: "{game}", grow: 1, padding: [2mm, 6mm], font: display, size: 84, min_size: 24,
         leading: 1, align: center, valign: middle}
      - {text: "{tagline}", height: 15mm, padding: [0, 8mm], font: label, size: 12.5, min_size: 8,
         align: center}
      - {image: art/line-up.svg, height: 149.6mm}
      - height: 8mm
        group:
          - {pattern: stripes, spacing: 9mm, thickness: 4.5mm, color: hazard}
          - {shape: rect, stroke: ink, stroke_width: 1.6}
      - height: 24mm
        padding: [3mm, 6mm]
        gap: 4mm
        row:
          - {text: "{byline}", grow: 1, font: mono, size: 10, valign: middle}
          - repeat: "{teams}"
            width: 42mm
            height: 13mm
            rotate: -4
            stroke: "{color}"
            stroke_width: 1.4
            double: 0.5mm
            radius: 1.2mm
            padding: [1.5mm, 3mm]
            gap: 1.5mm
            row:
              - {icon: "{icon}", width: 7mm, color: "{color}"}
              - {text: "{team}", grow: 1, font: display, size: 17, min_size: 7, leading: 1,
                 max_lines: 1, color: "{color}", align: center, valign: middle}
  - {shape: rect, inset: 4mm, top: 7.4mm, stroke: ink, stroke_width: 1.6}
