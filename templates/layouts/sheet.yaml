# A page to fill in: a name, details, tracks, clocks, a table, boxes, and lines for notes.
# Each record of its lists has a `label`. Those of `tracks` have a `track` and may be `filled`, those
# of `clocks` a `clock`, and those of `boxes` may have a `body`. One track alone needs no list.
format: 1
size: page

defaults:
  title: ""
  subtitle: ""
  text: ""
  name_label: ""
  name: ""
  label: ""
  track: ""
  tracks: ""
  filled: ""
  details: ""
  clocks: ""
  boxes: ""
  body: ""
  value: ""
  table: ""
  notes_label: ""
  icon: emblem
  color: accent

elements:
  - id: frame
    shape: rect
    inset: 3.5mm
    radius: 3mm
    stroke: "{color}"
    stroke_width: 1.4
    double: 0.8mm

  - id: content
    inset: 13mm
    gap: 7mm
    column:
      - id: heading
        height: 22mm
        gap: 6mm
        row:
          - id: badge
            width: 22mm
            aspect: 1
            shape: circle
            fill: "{color}"
            group:
              - {id: emblem, icon: "{icon}", inset: 22%, thickness: 1.5}
          - id: titles
            grow: 1
            justify: center
            gap: 1mm
            column:
              - {id: title, text: "{title}", font: display, size: 30, min_size: 12, leading: 1.05}
              - {id: subtitle, text: "{subtitle}", font: label, size: 10, color: "{color} 80% ink"}
      - {id: rule, line: horizontal, stroke: "{color}"}
      - {id: text, text: "{text}", size: 11, leading: 1.35}
      - id: name
        when: "{name_label|given}"
        column:
          - {text: "{name_label}", font: label, size: 9, color: "{color} 80% ink"}
          - {write_in: name, value: "{name}", lines: 1, spacing: 10mm, size: 15}
      - id: details
        when: "{details}"
        line_up: yes
        column:
          - repeat: "{details}"
            gap: 3mm
            row:
              - {text: "{label}", height: auto, font: label, size: 9, color: "{color} 80% ink"}
              - {write_in: detail, value: "{value}", lines: 1, grow: 1}
      - id: lone-track
        when: "{track|given}"
        gap: 2mm
        column:
          - {text: "{label}", font: label, size: 9, color: "{color} 80% ink"}
          - &track {track: "{track}", per_row: 13, start_color: "{color}", filled: "{filled}",
                    filled_color: "{color} 40%", fillable: yes}
      - id: tracks
        repeat: "{tracks}"
        gap: 2mm
        column:
          - {text: "{label}", font: label, size: 9, color: "{color} 80% ink"}
          - {<<: *track, id: track}
      - id: clocks
        when: "{clocks}"
        columns: 5
        row_height: 29mm
        gap: 3mm
        grid:
          - repeat: "{clocks}"
            gap: 1.5mm
            column:
              - {clock: "{clock}", height: 20mm, filled_color: "{color} 40%", fillable: yes}
              - {text: "{label}", grow: 1, font: label, size: 9, leading: 1, color: "{color} 80% ink",
                 align: center}
      - id: table
        when: "{table}"
        table: "{table}"
        row_height: 8.5mm
        header_fill: "{color}"
        stripe: "{color} 6%"
        rules: all
        fillable: yes
      - id: boxes
        when: "{boxes}"
        grow: 2.5
        gap: 5mm
        grid:
          - repeat: "{boxes}"
            padding: 3mm
            radius: 2mm
            stroke: "{color} 50%"
            stroke_width: 0.6
            gap: 1mm
            column:
              - {text: "{label}", font: label, size: 9, color: "{color} 80% ink"}
              - {text: "{body}", grow: 1, leading: 1.3}
              - {write_in: box, unless: "{body|given}", value: "{value}", grow: 1, spacing: 7mm}
      - id: notes
        grow: 1
        column:
          - {text: "{notes_label}", font: label, size: 9, color: "{color} 80% ink"}
          - {write_in: notes, grow: 1}
