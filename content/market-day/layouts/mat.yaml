format: 1
extends: board

elements:
  - top: 23mm
    bottom: 7.5mm
    left: 9mm
    right: 9mm
    gap: 1.6mm
    justify: spread
    column:
      - height: 8mm
        gap: 3mm
        row:
          - {text: "{turn_label}", width: 24mm, font: label, size: 9, color: accent, valign: middle}
          - repeat: "{steps}"
            grow: 1
            gap: 1.5mm
            row:
              - {icon: "{icon}", width: 5.5mm, color: accent}
              - {text: "{title}", grow: 1, font: heading, size: 11, leading: 1, valign: middle}
      - height: 25mm
        gap: 3mm
        row:
          - width: 24mm
            justify: center
            column:
              - {icon: coins, height: 9mm, color: ware}
              - {text: "{coins_label}", font: label, size: 10, color: ware, align: center}
          - {track: "{coins_track}", grow: 1, per_row: 10, cell: circle, cell_size: 12mm, gap: 1mm, align: spread,
             cell_fill: brass 45%, cell_stroke: ware, font: heading}
      - height: 62mm
        gap: 3mm
        row:
          - width: 24mm
            justify: center
            column:
              - {icon: star, height: 9mm, color: helper}
              - {text: "{fame_label}", font: label, size: 10, color: helper, align: center}
          - {track: "{fame_track}", grow: 1, per_row: 12, cell_size: 11.5mm, gap: 1mm, align: spread,
             cell_fill: paper, cell_stroke: helper, font: heading}
