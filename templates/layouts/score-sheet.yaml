# A column for each player and a row for each record of `rows`, which has a `label` and maybe a
# `note`. Each record of `round_rules` is a reminder at the foot.
format: 1
size: page

defaults:
  title: ""
  game: ""
  players: 4
  name_label: ""
  note: ""
  round_rules: ""
  label_width: 14mm
  emblem: emblem
  color: accent

elements:
  - id: content
    inset: 8mm
    gap: 6mm
    column:
      - id: heading
        height: 20mm
        gap: 5mm
        row:
          - width: 20mm
            aspect: 1
            shape: circle
            fill: "{color}"
            group: [{icon: "{emblem}", inset: 22%, thickness: 1.5}]
          - grow: 1
            justify: center
            column:
              - {id: game, text: "{game}", font: display, size: 30, min_size: 12, leading: 1.1}
              - {id: title, text: "{title}", font: label, size: 10, color: "{color}"}
      - id: scores
        grow: 1
        column:
          - id: names
            height: 15mm
            fill: "{color} 14%"
            radius: [2mm, 2mm, 0, 0]
            row:
              - width: "{label_width}"
                padding: [1mm, 1mm, 1mm, 2.5mm]
                group: [{text: "{name_label}", font: label, size: 7.5, valign: middle}]
              - repeat: "{players}"
                grow: 1
                padding: [2mm, 2.5mm, 3mm, 2.5mm]
                group: [{write_in: name, lines: 1, spacing: 10mm, size: 13, rule_color: "{color}"}]
          - {line: horizontal, stroke: "{color}", stroke_width: 1.4}
          - id: rows
            repeat: "{rows}"
            grow: 1
            group:
              - {line: horizontal, bottom: 0, height: 0.5pt, stroke: "{color} 45%", stroke_width: 0.5}
              - row:
                  - width: "{label_width}"
                    padding: [0, 2mm, 0, 2.5mm]
                    gap: 1.5mm
                    justify: spread
                    row:
                      - {text: "{label}", font: heading, size: 10, color: "{color}", valign: middle}
                      - {text: "{note}", size: 10, color: muted, align: end, valign: middle}
                  - repeat: "{players}"
                    grow: 1
                    row:
                      - {line: vertical, stroke: "{color} 45%", stroke_width: 0.5}
                      - {write_in: score, grow: 1, lines: 0, size: 13, rule_color: none}
          - {line: horizontal, stroke: "{color}", stroke_width: 1.4}
      - id: reminders
        when: "{round_rules}"
        height: 27mm
        gap: 5mm
        align: start
        row:
          - repeat: "{round_rules}"
            grow: 1
            gap: 1mm
            column:
              - {text: "{title}", font: heading, size: 10, color: "{color}"}
              - {text: "{summary}", size: 9, leading: 1.2}
