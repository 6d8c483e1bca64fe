# The endings, each under the seal of the team that wins by it.
format: 1
extends: with-endings
size: poker

elements:
  - inset: 4.5mm
    column:
      - {text: "{endings_heading}", height: 8mm, padding: [0.4mm, 2mm], font: display, size: 12,
         min_size: 6, leading: 1, valign: middle}
      - height: 1.8mm
        group:
          - {pattern: stripes, spacing: 2.6mm, thickness: 1.3mm, color: hazard}
          - {shape: rect, stroke: ink, stroke_width: 0.5}
      - repeat: "{endings}"
        grow: 1
        padding: [0.8mm, 2mm]
        gap: 2mm
        stroke: muted
        stroke_width: 0.25
        row:
          - {icon: "{winner_icon}", width: 6.5mm, color: "{winner_color}"}
          - grow: 1
            justify: center
            column:
              - {text: "{title}", font: heading, size: 9, min_size: 6, color: "{winner_color}"}
              - {text: "{text}", size: 8.5, min_size: 6, leading: 1.1}
      - {text: "{reminder}", height: 14mm, padding: [1mm, 2mm], fill: manila, stroke: ink,
         stroke_width: 0.5, size: 8, min_size: 6, leading: 1.1, valign: middle}
  - {shape: rect, inset: 4.5mm, stroke: ink, stroke_width: 1}
