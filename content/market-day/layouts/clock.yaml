format: 1
extends: board

elements:
  - top: 27mm
    bottom: 11mm
    left: 12mm
    right: 12mm
    gap: 3mm
    justify: spread
    column:
      - height: 11mm
        gap: 3mm
        row:
          - {icon: sunrise, width: 11mm, color: ware}
          - {text: "{morning_label}", grow: 1, font: display, size: 18, color: ware, valign: middle}
      - {track: "{morning_track}", height: 25mm, cell: circle, cell_size: 22mm, align: spread,
         cell_fill: brass 45%, cell_stroke: ware, font: display, size: 20}
      - height: 11mm
        gap: 3mm
        row:
          - {icon: sunset, width: 11mm, color: guard}
          - {text: "{afternoon_label}", grow: 1, font: display, size: 18, color: guard, valign: middle}
      - {track: "{afternoon_track}", height: 25mm, cell: circle, cell_size: 22mm, align: spread,
         cell_fill: guard 18%, cell_stroke: guard, font: display, size: 20}
