# The player aid: the steps of a round.
format: 1
size: poker

elements:
  - id: notice
    inset: 3.5mm
    column:
      - height: 8mm
        padding: [0.4mm, 2mm]
        gap: 1.5mm
        row:
          - {id: heading, text: "{round_heading}", grow: 1, font: display, size: 12, min_size: 6,
             leading: 1, valign: middle}
          - {icon: emblem, width: 4.2mm, color: accent}
      - height: 1.8mm
        group:
          - {pattern: stripes, spacing: 2.6mm, thickness: 1.3mm, color: hazard}
          - {shape: rect, stroke: ink, stroke_width: 0.5}
      - grow: 1
        padding: [1.8mm, 1.8mm]
        gap: 0.6mm
        justify: spread
        column:
          - id: step
            repeat: "{round_rules}"
            gap: 1.5mm
            align: start
            row:
              - {text: "{number}", width: 4.4mm, height: 4.4mm, fill: ink, font: heading,
                 size: 8, leading: 1, align: center, valign: middle}
              - grow: 1
                column:
                  - {text: "{title}", font: heading, size: 8, min_size: 6,
                     leading: 1.1, color: accent}
                  - {text: "{summary}", size: 8, min_size: 5.5, leading: 1.08}
  - {id: border, shape: rect, inset: 3.5mm, stroke: ink, stroke_width: 1}
