# The table mat: the round track, the deck and the pile at card size, and the endings.
format: 1
extends: with-endings
size: page landscape

elements:
  - {image: art/wire.svg, top: 1mm, width: 258mm, height: 10.3mm}
  - inset: 4mm
    top: 11mm
    stroke: ink
    stroke_width: 1.6
    column:
      - height: 46mm
        padding: [4mm, 6mm]
        gap: 5mm
        row:
          - width: 68mm
            column:
              - {text: "{game}", grow: 1, font: display, size: 40, min_size: 14, leading: 1.12,
                 valign: middle}
          - grow: 1
            gap: 1.5mm
            column:
              - {text: "{round_label}", height: 6mm, font: label, case: upper, size: 10,
                 color: accent, valign: middle}
              - {track: "{round_track}", grow: 1, cell: circle, cell_size: 29mm, gap: 2mm,
                 cell_fill: manila, align: spread, font: display, size: 34}
      - &tape
        height: 3.5mm
        group:
          - {pattern: stripes, spacing: 5mm, thickness: 2.5mm, color: hazard}
          - {shape: rect, stroke: ink, stroke_width: 0.6}
      - grow: 1
        padding: [4mm, 6mm]
        gap: 8mm
        row:
          - &place
            width: 67.5mm
            height: 92.9mm
            radius: 4mm
            stroke: ink
            stroke_width: 1.2
            dash: [3mm, 1.6mm]
            padding: [17mm, 6mm, 4mm, 6mm]
            gap: 3mm
            column:
              - {icon: layers, height: 22mm, color: olive, thickness: 1.3}
              - &place-name {text: "{deck_label}", height: 14mm, font: display, size: 24,
                             min_size: 9, leading: 1, align: center, valign: middle}
              - &place-help {text: "{deck_help}", grow: 1, size: 11, min_size: 7, align: center}
          - grow: 1
            height: 92.9mm
            gap: 2.5mm
            column:
              - {text: "{endings_heading}", height: 6mm, font: label, case: upper, size: 10,
                 color: accent, valign: middle}
              - repeat: "{endings}"
                grow: 1
                stroke: "{winner_color}"
                stroke_width: 1.1
                double: 0.6mm
                radius: 1.5mm
                padding: [2.5mm, 4mm]
                gap: 4mm
                row:
                  - {icon: "{winner_icon}", width: 11mm, color: "{winner_color}", thickness: 1.7}
                  - grow: 1
                    justify: center
                    column:
                      - {text: "{title}", font: heading, size: 14, min_size: 8,
                         color: "{winner_color}"}
                      - {text: "{text}", size: 11, min_size: 7, leading: 1.15}
          - <<: *place
            column:
              - {icon: inbox, height: 22mm, color: olive, thickness: 1.3}
              - {<<: *place-name, text: "{pile_label}"}
              - {<<: *place-help, text: "{pile_help}"}
      - height: 24mm
        fill: manila
        row:
          - repeat: "{round_rules}"
            grow: 1
            stroke: ink
            stroke_width: 0.5
            padding: [2mm, 2.5mm]
            gap: 1.5mm
            row:
              - {text: "{number}", width: 6mm, font: display, size: 20, color: accent,
                 valign: middle}
              - {text: "{title}", grow: 1, font: heading, size: 10.5, min_size: 6, leading: 1.1,
                 valign: middle}
              - {icon: "{icon}", width: 7mm, color: ink, thickness: 1.7}
  - {shape: rect, inset: 4mm, top: 11mm, stroke: ink, stroke_width: 1.6}
