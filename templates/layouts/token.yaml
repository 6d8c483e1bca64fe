# A round token: a picture, or an icon, a title or both. The rim runs into the bleed.
format: 1
size: 30mm x 30mm
outline: ellipse

defaults:
  title: ""
  icon: ""
  image: ""
  color: accent

elements:
  - id: rim
    shape: ellipse
    fill: "{color}"
  - id: beads
    shape: ellipse
    inset: 5.5%
    stroke: "{color} 35%"
    stroke_width: 1.2
    dash: [0, 1.2mm]
  - id: field
    shape: ellipse
    inset: 10%
    fill: paper
    stroke: "{color}"
    stroke_width: 0.5
  - id: image
    image: "{image}"
    shape: ellipse
    inset: 10%
    fit: auto
  - id: content
    unless: "{image|given}"
    inset: 20%
    column:
      - id: icon
        icon: "{icon}"
        grow: 1.2
        color: "{color} 85% ink"
        thickness: 1.8
      - id: title
        text: "{title}"
        grow: 1
        font: heading
        size: "{title_size}"
        min_size: 5
        leading: 1
        align: center
        valign: middle

lookups:
  title_size: {by: "{icon|given}", values: {yes: 11%, no: 40%}}
