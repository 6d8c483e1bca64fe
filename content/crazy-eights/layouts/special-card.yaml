# A playing card. One that does something shows its symbol and its text in place of the pips, and
# its symbol in the corners too, where a fanned hand shows it.
format: 1
extends: playing-card

defaults:
  text: ""
  icon: ""

change:
  ace: {when: "{pips} = A"}

elements:
  - id: corners
    when: "{icon|given}"
    mirror: no
    group:
      - group: &corner
          - {icon: "{icon}", left: 3.3mm + 2.3%, top: 19.5mm, width: 8.4%, aspect: 1, color: accent, thickness: 2.6}
      - {rotate: 180, group: *corner}

  - id: effect
    when: "{text|given}"
    inset: 3.3mm + 15%
    radius: 1.5mm
    fill: tint
    group:
      - {shape: rect, radius: 1.5mm, stroke: "{color}", stroke_width: 1, double: 0.5mm}
      - inset: 2.6mm
        gap: 2.5mm
        justify: center
        column:
          - width: 21mm
            aspect: 1
            shape: circle
            fill: accent
            group: [{icon: "{icon}", inset: 20%, thickness: 2}]
          - {text: "{text}", height: 24mm, size: 10.5, weight: 600, align: center, valign: middle}
          - {path: "{suit_path}", width: 8mm, aspect: 1, fill: "{color}", low_ink: keep}
