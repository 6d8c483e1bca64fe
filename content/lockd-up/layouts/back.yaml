# What the three backs share: a patterned panel, a seal and a typed label, in a plain margin.
# The label lies low, so that the pattern covers the name on the other side.
format: 1
size: poker

elements:
  - id: panel
    inset: 4.5mm
    group:
      - {id: border, shape: rect, radius: 2.5mm, stroke: "{back_color}", stroke_width: 2}
      - id: seal
        y: 37%
        width: 29mm
        aspect: 1
        shape: circle
        fill: paper
        stroke: "{back_color}"
        stroke_width: 2
        double: 0.7mm
        group:
          - {id: symbol, icon: "{back_icon}", width: 17mm, color: "{back_color}", thickness: 1.6}
      - id: label
        y: 86%
        width: 44mm
        height: 14.5mm
        fill: paper
        stroke: "{back_color}"
        stroke_width: 1.2
        radius: 1mm
        padding: [1mm, 2mm]
        column:
          - {text: "{game}", height: 5.4mm, font: display, size: 11, min_size: 6, leading: 1,
             color: "{back_color}", align: center, valign: middle}
          - {line: horizontal, stroke: "{back_color}", stroke_width: 0.5}
          - {text: "{back_label}", grow: 1, font: label, case: upper, size: 7.5, min_size: 5.5,
             leading: 1, align: center, valign: middle}
