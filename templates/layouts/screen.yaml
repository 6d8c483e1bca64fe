# A screen from one sheet, printed on one side. Fold it back along the middle, then bend the wings
# towards you. The upper half faces the table; the lower half holds three panels of notes.
format: 1
size: 264mm x 196mm
folds: {horizontal: 50%, vertical: [25%, 75%]}

defaults:
  title: ""
  left_title: ""
  left: ""
  middle_title: ""
  middle: ""
  right_title: ""
  right: ""
  icon: emblem
  color: accent

elements:
  - id: outside
    top: 0
    height: 50%
    rotate: 180
    row:
      - &wing
        width: 25%
        padding: 5mm
        group:
          - {pattern: lattice, radius: 2mm, spacing: 3.5mm, thickness: 0.4pt, color: "{color} 45%"}
          - {shape: rect, radius: 2mm, stroke: "{color}", stroke_width: 1.4, double: 0.7mm}
          - {shape: circle, width: 30mm, aspect: 1, fill: paper, stroke: "{color}", double: 0.6mm}
          - {icon: "{icon}", width: 15mm, color: "{color}", thickness: 1.5}
      - padding: 5mm
        group:
          - {pattern: rays, radius: 2mm, color: "{color} 13%", spacing: 3.5mm}
          - {shape: rect, radius: 2mm, stroke: "{color}", stroke_width: 1.4, double: 0.7mm}
          - id: title
            text: "{title}"
            width: 80%
            height: 32mm
            padding: [3mm, 6mm]
            radius: 2mm
            fill: "{color}"
            font: display
            size: 34
            min_size: 10
            leading: 1.05
            align: center
            valign: middle
      - *wing

  - id: inside
    bottom: 0
    height: 50%
    row:
      - width: 25%
        padding: 6mm
        gap: 2mm
        column:
          - {id: left-title, text: "{left_title}", font: heading, size: 13, color: "{color} 80% ink"}
          - {line: horizontal, stroke: "{color}", when: "{left_title|given}"}
          - {id: left, text: "{left}", grow: 1, size: 11.5, leading: 1.3}
      - width: 50%
        padding: 6mm
        gap: 2mm
        column:
          - {id: middle-title, text: "{middle_title}", font: heading, size: 13,
             color: "{color} 80% ink"}
          - {line: horizontal, stroke: "{color}", when: "{middle_title|given}"}
          - {id: middle, text: "{middle}", grow: 1, size: 11.5, leading: 1.3}
      - width: 25%
        padding: 6mm
        gap: 2mm
        column:
          - {id: right-title, text: "{right_title}", font: heading, size: 13,
             color: "{color} 80% ink"}
          - {line: horizontal, stroke: "{color}", when: "{right_title|given}"}
          - {id: right, text: "{right}", grow: 1, size: 11.5, leading: 1.3}
