# A card's back: a picture, or words or the theme's emblem on a pattern.
# The plain margin hides a printer's shift of up to 3 mm.
format: 1
size: poker

defaults:
  back: ""
  color: accent
  icon: emblem

elements:
  - id: picture
    image: "{back|image}"
    fit: auto

  - id: panel
    unless: "{back|image}"
    inset: 4.5mm
    radius: 2.6mm
    fill: "{color}"
    group:
      - id: pattern
        pattern: lattice
        inset: 2.2mm
        radius: 1mm
        spacing: 3.1mm
        thickness: 0.45pt
        color: "{color} 68%"
      - id: beads
        pattern: dots
        inset: 2.2mm
        spacing: 4.384mm
        thickness: 0.8mm
        color: "{color} 50%"
      - id: border
        shape: rect
        inset: 1.5mm
        radius: 1.5mm
        stroke: paper
        stroke_width: 0.9
        double: 0.35mm
      - id: medallion
        width: 78%
        aspect: 1
        shape: circle
        fill: "{color}"
        group:
          - id: disc
            shape: circle
            inset: 0.9mm
            fill: paper
          - id: ring
            shape: circle
            inset: 2mm
            stroke: "{color}"
            stroke_width: 0.9
            double: 0.4mm
          - id: words
            text: "{back|words}"
            width: 70%
            height: 50%
            font: display
            size: 16
            min_size: 6
            leading: 1.1
            color: "{color} 55% ink"
            align: center
            valign: middle
          - id: emblem
            unless: "{back|given}"
            icon: "{icon}"
            width: 46%
            color: "{color}"
            thickness: 1.4
