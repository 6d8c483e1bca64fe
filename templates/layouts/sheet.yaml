# A page to fill in: a name, any number of tracks, a table, and lines for notes.
# Each record of `tracks` has a `label` and a `track`. One track alone needs no list.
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
      - id: lone-track
        when: "{track|given}"
        gap: 2mm
        column:
          - {text: "{label}", font: label, size: 9, color: "{color} 80% ink"}
          - {track: "{track}", per_row: 13, start_color: "{color}", fillable: yes}
      - id: tracks
        repeat: "{tracks}"
        gap: 2mm
        column:
          - {text: "{label}", font: label, size: 9, color: "{color} 80% ink"}
          - {id: track, track: "{track}", per_row: 13, start_color: "{color}", fillable: yes}
      - id: table
        when: "{table}"
        table: "{table}"
        row_height: 8.5mm
        header_fill: "{color}"
        stripe: "{color} 6%"
        rules: all
        fillable: yes
      - id: notes
        grow: 1
        column:
          - {text: "{notes_label}", font: label, size: 9, color: "{color} 80% ink"}
          - {write_in: notes, grow: 1}
