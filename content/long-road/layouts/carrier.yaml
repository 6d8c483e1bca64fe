# A character sheet. The three callings differ only in their fields.
format: 1
size: page
elements:
  - {shape: rect, inset: 3.5mm, radius: 3mm, stroke: "{color}", stroke_width: 1.4, double: 0.8mm}
  - inset: 12mm
    gap: 5.5mm
    column:
      - height: 26mm
        gap: 6mm
        row:
          - width: 23mm
            height: 26mm
            polygon: &hexagon "50 0, 100 25, 100 75, 50 100, 0 75, 0 25"
            fill: "{color}"
            group: [{icon: "{icon}", width: 14mm, height: 14mm, thickness: 1.5}]
          - grow: 1
            justify: center
            gap: 1mm
            column:
              - {text: "{title}", font: display, size: 32, min_size: 14, leading: 1.05, color: "{color}"}
              - {text: "{motto}", italic: yes, size: 11.5, color: muted}
      - line_up: yes
        column:
          - gap: 3mm
            row:
              - &label {text: "{name_label}", height: auto, font: label, size: 9, color: "{color}"}
              - {write_in: name, lines: 1, grow: 1, size: 14, spacing: 9mm}
          - gap: 3mm
            row:
              - {<<: *label, text: "{look_label}"}
              - {write_in: look, lines: 1, grow: 1, spacing: 9mm}
      - height: 34mm
        gap: 4mm
        row:
          - repeat: "{abilities}"
            grow: 1
            gap: 1.5mm
            column:
              - {<<: *label, text: "{label}", align: center}
              - width: 23mm
                height: 26mm
                polygon: *hexagon
                stroke: "{color}"
                stroke_width: 1.2
                fill: "{color} 7%"
                group:
                  - {write_in: ability, lines: 0, width: 12mm, height: 12mm, size: 20}
          - grow: 1
            gap: 1.5mm
            column:
              - {<<: *label, text: "{clock_label}", align: center}
              - {clock: "{clock}", height: 26mm, color: "{color}", fillable: yes}
          - grow: 1.3
            gap: 1.5mm
            column:
              - {<<: *label, text: "{renown_label}", align: center}
              - {track: "{renown}", height: 26mm, per_row: 3, cell: circle, align: center, fillable: yes}
      - fill: "{color} 10%"
        radius: 2mm
        padding: 3.5mm
        gap: 1mm
        column:
          - {<<: *label, text: "{knack_label}"}
          - {text: "{knack}", size: 12}
      - repeat: "{questions|items}"
        column:
          - {text: "{item}", italic: yes, size: 11}
          - {write_in: answer, lines: 1, spacing: 8mm}
      - {<<: *label, text: "{moves_label}"}
      - grow: 1
        columns: 2
        gap: 3mm
        grid:
          - repeat: "{moves}"
            gap: 2.5mm
            align: start
            row:
              - {icon: "{icon}", width: 6mm, height: 6mm, color: "{color}", thickness: 1.7}
              - grow: 1
                height: 100%
                column:
                  - {text: "{title}", font: heading, size: 10.5}
                  - {text: "{summary}", size: 9, grow: 1}
