# A game's board in a frame, under its title and over its legend. The frame runs into the bleed.
format: 1
size: "{board_width} + 14mm x {board_height} + {legend_height} + 26mm"

defaults:
  color: accent 80% ink

elements:
  - {id: frame, shape: rect, fill: "{color}"}
  - {id: inlay, shape: rect, inset: 3.5mm, radius: 3mm, stroke: "{color} 45%", stroke_width: 0.7}
  - id: heading
    top: 5mm
    height: 12.5mm
    left: 9mm
    right: 9mm
    gap: 4mm
    row:
      - {icon: emblem, width: 6mm, thickness: 1.6}
      - {id: title, text: "{game}", grow: 1, height: 100%, font: display, size: 21, min_size: 8,
         leading: 1, align: center, valign: middle}
      - {icon: emblem, width: 6mm, thickness: 1.6}
  - {id: ground, shape: rect, inset: 7mm, top: 19mm, radius: 2mm, fill: tint}
  - {id: board, board: "{board}", inset: 7mm, top: 19mm, bottom: "{legend_height} + 7mm", color: muted}
  - id: legend
    when: "{legend_rows}"
    left: 11mm
    right: 11mm
    bottom: 9mm
    height: "{legend_height} - 2mm"
    column:
      - {line: horizontal, height: 1mm, stroke: "{color} 35%", stroke_width: 0.5}
      - repeat: "{legend_rows}"
        grow: 1
        gap: 2mm
        row:
          - repeat: "{entries}"
            grow: 1
            height: 100%
            group:
              - {when: "{swatch}", shape: rect, left: 0, width: 8mm, height: 8mm,
                 radius: 1.5mm, fill: "{swatch}", stroke: muted, stroke_width: 0.5}
              - {icon: "{icon}", left: 1.25mm, width: 5.5mm, thickness: 1.7}
              - {when: "{line} = 1", line: horizontal, left: 0, width: 8mm, stroke: accent 70% ink,
                 stroke_width: 2.5}
              - {when: "{line} = 2", line: horizontal, left: 0, width: 8mm, stroke: accent 70% ink,
                 stroke_width: 2.5, dash: [2mm, 1mm]}
              - {when: "{line} = 3", line: horizontal, left: 0, width: 8mm, stroke: accent 70% ink,
                 stroke_width: 2.5, dash: [0, 2mm]}
              - {when: "{line} = 4", line: horizontal, left: 0, width: 8mm, stroke: accent 70% ink,
                 stroke_width: 2.5, dash: [2.5mm, 1.5mm, 0, 1.5mm]}
              - left: 10mm
                justify: center
                column:
                  - {text: "{name}", font: heading, size: 9.5, leading: 1.1}
                  - {text: "{text}", size: 8.5, min_size: 5, leading: 1.1}
