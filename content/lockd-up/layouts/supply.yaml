# A delivery slip: what came in, and the seal of the team that it helps.
format: 1
extends: secret

change:
  wording: {padding: [0.8mm, 7mm]}

elements:
  # The seal has the corner that the picture leaves free, in either direction of writing.
  - into: subject
    inset: 0
    mirror: no
    group:
      - {image: "{picture}", top: 2mm, width: 46mm, height: 34.5mm}
      - left: 0
        top: 2mm
        width: 10mm
        aspect: 1
        shape: circle
        stroke: "{color}"
        stroke_width: 0.8
        double: 0.35mm
        group:
          - {icon: "{team_icon}", width: 5.2mm, color: "{color}"}
  - into: subject
    text: "{title}"
    bottom: 0.5mm
    width: 50mm
    height: 11mm
    rotate: -3
    stroke: "{color}"
    stroke_width: 1.2
    double: 0.5mm
    radius: 1mm
    padding: [1.2mm, 2.5mm]
    font: display
    size: 17
    min_size: 8
    leading: 1
    max_lines: 1
    color: "{color} 85%"
    align: center
    valign: middle
