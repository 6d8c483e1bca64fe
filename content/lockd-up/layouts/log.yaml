# The secret log: a row for each seat, and a column for the deal and for each round.
format: 1
extends: with-endings
size: page landscape

defaults:
  seat_width: 15mm
  name_width: 62mm
  role_width: 25mm

elements:
  - inset: 4mm
    gap: 3mm
    column:
      - height: 20mm
        gap: 5mm
        row:
          - grow: 1
            column:
              - {text: "{game}", height: 6mm, font: label, case: upper, size: 10, color: accent}
              - {text: "{title}", grow: 1, font: display, size: 30, min_size: 12, leading: 1,
                 valign: middle}
          - width: 40mm
            height: 15mm
            column:
              - {write_in: date, spoken: "{date_label}", lines: 1, size: 11, grow: 1}
              - {text: "{date_label}", height: 5mm, font: label, case: upper, size: 7.5,
                 color: muted, valign: middle}
          - {text: "{stamp}", width: 50mm, height: 13mm, rotate: -5, stroke: accent,
             stroke_width: 1.6, double: 0.6mm, radius: 1.5mm, padding: [1.5mm, 3mm], font: heading,
             size: 16, min_size: 7, leading: 1, color: accent, align: center, valign: middle}
      - height: 3mm
        group:
          - {pattern: stripes, spacing: 4mm, thickness: 2mm, color: hazard}
          - {shape: rect, stroke: ink, stroke_width: 0.5}

      - grow: 1
        stroke: ink
        stroke_width: 1.4
        column:
          - height: 21mm
            fill: manila
            row:
              - &heading
                text: "{seat_label}"
                width: "{seat_width}"
                stroke: ink
                stroke_width: 0.4
                padding: [0.5mm, 1mm]
                font: label
                case: upper
                size: 9
                min_size: 5.5
                leading: 1
                align: center
                valign: middle
              - {<<: *heading, text: "{name_label}", width: "{name_width}"}
              - width: 2 * {role_width}
                column:
                  - {<<: *heading, text: "{role_label}", width: 100%, height: 7mm}
                  - grow: 1
                    row:
                      - {<<: *heading, repeat: "{teams}", text: "{team}", width: "{role_width}",
                         color: "{color}"}
              - grow: 1
                column:
                  - {<<: *heading, text: "{jail_label}", width: 100%, height: 7mm}
                  - grow: 1
                    row:
                      - grow: 1
                        group: [{<<: *heading, text: "{start_label}", width: 100%, size: 8}]
                      - repeat: "{rounds}"
                        grow: 1
                        group:
                          - {<<: *heading, text: "{round}", width: 100%, size: 8,
                             padding: [8.3mm, 1mm, 0.5mm, 1mm]}
                          # How much of the game has gone when this round ends.
                          - {clock: "{rounds}", filled: "{index}", filled_color: hazard, top: 1.3mm,
                             width: 6.8mm}
          - repeat: "{seats}"
            grow: 1
            row:
              - {text: "{index}", width: "{seat_width}", stroke: ink, stroke_width: 0.4,
                 font: display, size: 15, min_size: 8, leading: 1, align: center, valign: middle}
              - &cell
                width: "{name_width}"
                stroke: ink
                stroke_width: 0.4
                group: [{write_in: name, inset: 1.5mm, lines: 0, size: 13, rule_color: none}]
              - repeat: "{teams}"
                width: "{role_width}"
                stroke: ink
                stroke_width: 0.4
                gap: 2mm
                justify: center
                row:
                  - {icon: "{icon}", width: 5mm, color: "{color}"}
                  - {check_box: role, width: 5.5mm}
              - &jailed
                grow: 1
                stroke: ink
                stroke_width: 0.4
                fill: tint
                group: [{check_box: jailed-at-start, width: 5.5mm}]
              - {<<: *jailed, repeat: "{rounds}", fill: none,
                 group: [{check_box: jailed, width: 5.5mm}]}
          - height: 14mm
            stroke: ink
            stroke_width: 1.4
            row:
              - width: "{seat_width} + {name_width} + 2 * {role_width}"
                fill: manila
                stroke: ink
                stroke_width: 0.4
                padding: [1mm, 4mm]
                gap: 4mm
                row:
                  - {icon: siren, width: 7mm, color: accent}
                  - {text: "{call_label}", grow: 1, size: 12, min_size: 7, valign: middle}
              - {grow: 1, pattern: stripes, spacing: 2mm, thickness: 0.4pt, color: muted}
              - repeat: "{rounds}"
                grow: 1
                stroke: ink
                stroke_width: 0.4
                group: [{write_in: call, inset: 2mm, lines: 0, size: 16, rule_color: none}]

      - height: 11mm
        gap: 4mm
        row:
          - {text: "{result_label}", width: 28mm, font: label, case: upper, size: 9, valign: middle}
          - repeat: "{endings}"
            grow: 1
            gap: 2mm
            row:
              - {check_box: ending, width: 5.5mm}
              - {icon: "{winner_icon}", width: 5mm, color: "{winner_color}"}
              - {text: "{title}", grow: 1, font: heading, size: 12, min_size: 7, leading: 1,
                 valign: middle}
      - {text: "{help}", height: 8mm, size: 9.5, min_size: 6.5, leading: 1.1, color: muted}
