# One half of the screen, from behind. A whole sheet folded once stands by itself, and the two
# halves side by side wall in the log on three sides.
format: 1
extends: with-endings
size: page landscape
folds: {vertical: 50%}

elements:
  - when: "{half} = 1"
    inset: 4mm
    gap: 14mm
    row:
      - grow: 1
        column:
          - &heading {text: "{setup_heading}", height: 17mm, padding: [1mm, 5mm], font: display,
                      size: 23, min_size: 10, leading: 1, valign: middle}
          - &tape
            height: 3mm
            group:
              - {pattern: stripes, spacing: 4mm, thickness: 2mm, color: hazard}
              - {shape: rect, stroke: ink, stroke_width: 0.6}
          - &step
            repeat: "{setup_rules}"
            grow: 1
            stroke: ink
            stroke_width: 0.3
            padding: [2mm, 5mm]
            gap: 4mm
            row:
              - {text: "{number}", width: 10mm, height: 10mm, fill: ink, font: display, size: 18,
                 leading: 1, align: center, valign: middle}
              - &step-words
                grow: 1
                justify: center
                gap: 0.6mm
                column:
                  - {text: "{title}", font: heading, size: 15, min_size: 8, color: accent}
                  - {text: "{summary}", size: 14, min_size: 8, leading: 1.15}
              - &step-icon {icon: "{icon}", width: 10mm, color: steel, thickness: 1.5}
      - grow: 1
        column:
          - {<<: *heading, text: "{table_heading}"}
          - *tape
          - {table: "{setup}", height: 92mm, columns: [auto, 14mm], align: [start, center],
             size: 16, min_size: 8, leading: 1.1, cell_padding: 3mm, header_fill: manila,
             rules: all}
          - grow: 1
            padding: 5mm
            gap: 5mm
            row:
              - {image: art/screen-plan.svg, width: 50mm}
              - {text: "{assembly}", grow: 1, size: 11.5, min_size: 7, valign: middle}

  - when: "{half} = 2"
    inset: 4mm
    gap: 14mm
    row:
      - grow: 1
        column:
          - {<<: *heading, text: "{round_heading}"}
          - *tape
          - {<<: *step, repeat: "{round_rules}"}
      - grow: 1
        column:
          - {<<: *heading, text: "{endings_heading}"}
          - *tape
          - {<<: *step, repeat: "{final_rules}", fill: manila, row: [*step-icon, *step-words]}
          - <<: *step
            repeat: "{endings}"
            row:
              - {<<: *step-icon, icon: "{winner_icon}", color: "{winner_color}"}
              - <<: *step-words
                column:
                  - {text: "{title}", font: heading, size: 15, min_size: 8, color: "{winner_color}"}
                  - {text: "{text}", size: 14, min_size: 8, leading: 1.15}
          - {text: "{reminder}", grow: 1, padding: [2mm, 5mm], font: label, size: 11, min_size: 7,
             align: center, valign: middle}

  - inset: 4mm
    gap: 14mm
    row:
      - {repeat: 2, shape: rect, stroke: ink, stroke_width: 1.4}
