# One sinner. Burden is a chain that leads to the door, and Hunger a track read from both ends.
format: 1
size: page

lookups:
  # A short track starts further from the door, so that its steps stay even.
  first_weight: {by: "{players}", values: {2: 95mm, 3: 70mm}, otherwise: 56mm}

elements:
  - {shape: rect, inset: 1.5mm, stroke: ink, stroke_width: 1.5, double: 0.8mm}

  - id: masthead
    left: 63mm
    right: 9mm
    top: 8mm
    height: 29mm
    column:
      - height: 6mm
        gap: 3mm
        row:
          - {text: "{title}", grow: 1, font: label, size: 9, color: muted, valign: middle}
          - {text: "{for_players}", width: 44mm, padding: [0, 2mm], shape: pill, stroke: accent,
             stroke_width: 0.8, font: label, size: 9, color: accent, align: center, valign: middle}
      - {text: "{game}", height: 13mm, font: display, size: 29, min_size: 14, leading: 1,
         color: accent, valign: middle}
      - height: 10mm
        gap: 3mm
        align: end
        row:
          - &heading {text: "{name_label}", height: auto, font: display, size: 13, min_size: 8, leading: 1}
          - {write_in: name, grow: 1, lines: 1, spacing: 10mm, size: 16, rule_color: ink}

  - id: burden
    left: 7mm
    right: 9mm
    top: 8mm
    height: 62mm
    group:
      - {image: art/small-door.svg, left: 0, top: 0, width: 52mm, height: 60.5mm}
      - left: 56mm
        top: 32.5mm
        height: 8mm
        gap: 3mm
        row:
          - {<<: *heading, text: "{burden_label}"}
          - &note {text: "{burden_note}", grow: 1, size: 10.5, min_size: 7, leading: 1, italic: yes,
                   color: muted, valign: middle}
      - {image: art/chain.svg, left: 26mm, right: 6mm, y: 47mm, height: 3.6mm, fit: fill}
      - {image: art/seal.svg, x: 26mm, y: 47mm, width: 17.5mm, height: 17.5mm}
      - &weights {track: "{door}", left: 20.5mm, width: 11mm, y: 47mm, height: 11mm, cell: circle,
                  size: 17, fillable: yes, spoken: "{burden_label}", low_ink: keep}
      - {<<: *weights, track: "{burden}", left: "{first_weight}", width: "100% - {first_weight}",
         align: spread, filled: yes, filled_color: accent 28%}
      - &start {text: "{start_label}", right: -4.5mm, top: 53mm, width: 20mm, height: 4.5mm, font: label,
                size: 7.5, min_size: 5, color: accent, align: center, valign: middle}

  - id: hunger
    left: 9mm
    right: 9mm
    top: 71mm
    height: 39mm
    column:
      - &rule {line: horizontal, stroke: ink, stroke_width: 0.5}
      - height: 9.5mm
        gap: 3mm
        row:
          - {<<: *heading, text: "{hunger_label}"}
          - {<<: *note, text: "{hunger_note}"}
      - height: 6mm
        group:
          - left: 0
            width: 50% - 10mm
            gap: 2mm
            row:
              - &colour {text: "{white_label}", size: 10.5, min_size: 6.5, leading: 1, valign: middle}
              - &arrow {path: "M0 44H78L72 0L100 50L72 100L78 56H0Z", width: 8mm, height: 2mm,
                        fill: accent, mirror: yes}
          - {text: "{start_label}", width: 20mm, font: label, size: 7.5, min_size: 5, color: accent,
             align: center, valign: middle}
      - height: 16mm
        group:
          - {line: horizontal, stroke: accent, stroke_width: 0.8}
          - {track: "{hunger}", both_ends: yes, reverse_fill: ink, gap: 0.8mm, align: spread, size: 13,
             fillable: yes, spoken: "{hunger_label}"}
      - height: 6mm
        gap: 2mm
        justify: end
        row:
          - {<<: *arrow, rotate: 180}
          - {<<: *colour, text: "{black_label}"}

  - id: middle
    left: 9mm
    right: 9mm
    top: 111mm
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
              - height: 60mm
                gap: 1.5mm
                row:
                  - width: 1.8mm
                    column:
                      - {repeat: 8, grow: 1, group: [{shape: diamond, y: 60%, aspect: 1, fill: accent}]}
                  - {write_in: threads, spoken: "{threads_label}", grow: 1, lines: 8}
              - {group: [], height: 5mm}
              - id: tray
                grow: 1
                group:
                  - {shape: rect, radius: 3mm, stroke: accent, stroke_width: 1, double: 0.7mm}
                  - {image: art/glory.svg, inset: 3mm, opacity: 0.45, low_ink: hide}
                  - {text: "{roll_label}", width: 18mm, height: 13mm, font: label, size: 9, color: accent,
                     leading: 1.1, align: center, valign: middle}
          - id: round
            width: 98mm
            column:
              - {<<: *heading, text: "{round_label}", height: 10mm, valign: middle}
              - grow: 1
                justify: spread
                gap: 0.6mm
                column:
                  - repeat: "{round_rules}"
                    gap: 2.2mm
                    align: start
                    row:
                      - {icon: "{icon}", width: 5mm, height: 5mm, color: accent, thickness: 1.4}
                      - grow: 1
                        column:
                          - {text: "{number}\u2002{title}", font: heading, size: 10, min_size: 7, leading: 1.05,
                             color: accent}
                          - {text: "{summary}", size: 9, min_size: 6.5, leading: 1.08}

  - id: question
    left: 9mm
    right: 9mm
    bottom: 4.5mm
    height: 29mm
    column:
      - *rule
      - {text: "{question}", height: 11mm, font: display, size: 17, min_size: 10, leading: 1,
         color: accent, align: center, valign: middle}
      - {write_in: answer, height: 12mm, lines: 2}
      - {text: "{byline}", height: 5mm, size: 8, italic: yes, color: muted, align: center, valign: middle}
