# A disc or a counter for a board, all in one colour. That colour is all it says, so low ink keeps it.
format: 1
size: "{width} x {width}"
outline: ellipse

defaults:
  width: 22mm
  color: accent
  icon: ""
  mark: ""

elements:
  - {id: ground, shape: ellipse, fill: "{color}", low_ink: keep}
  - {id: ring, shape: ellipse, inset: 15%, stroke: "{color} 55% grey", stroke_width: 0.9, low_ink: hide}
  - id: content
    inset: 26%
    column:
      - {id: icon, icon: "{icon}", grow: 1.2}
      - {id: mark, text: "{mark}", grow: 1, font: heading, size: "{mark_size}", min_size: 4,
         leading: 1, align: center, valign: middle}

lookups:
  mark_size: {by: "{icon|given}", values: {yes: 16%, no: 36%}}
