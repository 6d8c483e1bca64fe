# The set-up table, on a card that is held sideways.
format: 1
size: poker

elements:
  - inset: 3.5mm
    rotate: 90
    column:
      - height: 8mm
        padding: [0.4mm, 2mm]
        row:
          - {text: "{title}", grow: 1, font: display, size: 12, min_size: 6, leading: 1,
             valign: middle}
          - {icon: emblem, width: 4.2mm, color: accent}
      - height: 1.8mm
        group:
          - {pattern: stripes, spacing: 2.6mm, thickness: 1.3mm, color: hazard}
          - {shape: rect, stroke: ink, stroke_width: 0.5}
      - {table: "{setup}", grow: 1, columns: [auto, 9mm], align: [start, center], size: 10.5,
         min_size: 6, leading: 1.05, header_fill: manila, rules: all}
  - {shape: rect, inset: 3.5mm, stroke: ink, stroke_width: 1}
