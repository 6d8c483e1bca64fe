# One sinner. Burden is a chain that leads to the door, and Hunger a track read from both ends.
format: 1
size: page
elements:
  - {shape: rect, inset: 1.5mm, stroke: ink, stroke_width: 1.5, double: 0.8mm}

  - id: masthead
    left: 63mm
    right: 9mm
    top: 8mm
    height: 31mm
    column:
      - height: 6mm
        gap: 3mm
        row:
          - {text: "{title}", grow: 1, font: label, size: 9, color: muted, valign: middle}
          - {text: "{for_players}", width: 44mm, padding: [0, 2mm], shape: pill, stroke: accent,
             stroke_width: 0.8, font: label, size: 9, color: accent, align: center, valign: middle}
      - {text: "{game}", height: 14mm, font: display, size: 29, min_size: 14, leading: 1,
         color: accent, valign: middle}
      - height: 11mm
        gap: 3mm
        align: end
        row:
          - &heading {text: "{name_label}", height: auto, font: display, size: 13, min_size: 8, leading: 1}
          - {write_in: name, grow: 1, lines: 1, spacing: 10mm, size: 16, rule_color: ink}

  - id: burden
    left: 7mm
    right: 9mm
    top: 8mm
    height: 66mm
    group:
      - {image: art/small-door.svg, left: 0, top: 0, width: 53mm, height: 63mm}
      - left: 56mm
        top: 35mm
        height: 8mm
        gap: 3mm
        row:
          - {<<: *heading, text: "{burden_label}"}
          - &note {text: "{burden_note}", grow: 1, size: 10, min_size: 7, leading: 1, italic: yes,
                   color: muted, valign: middle}
      - {image: art/chain.svg, left: 56mm, right: 6mm, y: 51mm, height: 3mm, fit: fill}
      - {track: "{burden}", left: 20.5mm, y: 51mm, height: 12mm, cell: circle, cell_size: 12mm,
         align: spread, size: 17, font: display, fillable: yes, low_ink: keep}
      - &start {text: "{start_label}", right: -4mm, top: 57.5mm, width: 20mm, height: 4.5mm, font: label,
                size: 7.5, min_size: 5, color: accent, align: center, valign: middle}

  - id: hunger
    left: 9mm
    right: 9mm
    top: 74mm
    height: 39mm
    column:
      - &rule {line: horizontal, stroke: ink, stroke_width: 0.5}
      - height: 10mm
        gap: 3mm
        row:
          - {<<: *heading, text: "{hunger_label}"}
          - {<<: *note, text: "{hunger_note}"}
      - height: 6mm
        gap: 2mm
        row:
          - {text: "{white_label}", size: 10.5, min_size: 7, leading: 1, valign: middle}
          - &arrow {path: "M0 44H78L72 0L100 50L72 100L78 56H0Z", width: 10mm, height: 2mm, fill: accent,
                    mirror: yes}
      - {track: "{hunger}", height: 16mm, both_ends: yes, reverse_fill: ink, cell_size: 16mm, gap: 0.8mm,
         align: center, font: display, size: 12, fillable: yes}
      - height: 6mm
        gap: 2mm
        justify: end
        row:
          - {<<: *arrow, rotate: 180}
          - {text: "{black_label}", size: 10.5, min_size: 7, leading: 1, valign: middle}

  - id: middle
    left: 9mm
    right: 9mm
    top: 115mm
    bottom: 37mm
    column:
      - *rule
      - grow: 1
        gap: 5mm
        row:
          - grow: 1
            column:
              - height: 10mm
                gap: 3mm
                row:
                  - {<<: *heading, text: "{threads_label}"}
                  - {<<: *note, text: "{threads_note}"}
              - {write_in: threads, height: 52.5mm, lines: 7}
              - {group: [], height: 5mm}
              - id: tray
                grow: 1
                group:
                  - {shape: rect, radius: 3mm, stroke: accent, stroke_width: 1, double: 0.7mm}
                  - {image: art/glory.svg, inset: 3mm, opacity: 0.45, low_ink: hide}
                  - {text: "{roll_label}", width: 18mm, height: 13mm, font: label, size: 9, color: accent,
                     leading: 1.1, align: center, valign: middle}
          - id: round
            width: 82mm
            column:
              - {<<: *heading, text: "{round_label}", height: 10mm, valign: middle}
              - grow: 1
                justify: spread
                gap: 0.6mm
                column:
                  - repeat: "{round_rules}"
                    text: "{number} {title} {summary}"
                    size: 9.5

  - id: question
    left: 9mm
    right: 9mm
    bottom: 4.5mm
    height: 30mm
    column:
      - {text: "{question}", height: 10mm, font: display, size: 17, min_size: 10, leading: 1,
         color: accent, align: center, valign: middle}
      - {write_in: answer, height: 14mm, lines: 2}
      - {text: "{byline}", height: 6mm, size: 8, italic: yes, color: muted, align: center, valign: middle}
