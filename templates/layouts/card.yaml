# A card with a title band, a cost, a picture and its text. Every field may be left out.
format: 1
size: poker

defaults:
  title: ""
  text: ""
  cost: ""
  image: ""
  color: accent
  band: 12.5mm

elements:
  - id: frame
    inset: 3mm
    radius: 2.6mm
    fill: "{color} 5%"
    group:
      - id: watermark
        unless: "{image|given}"
        pattern: rings
        color: "{color} 14%"
        radius: 2.6mm
        origin_y: 100% + 8mm
        spacing: 2.6mm
        thickness: 0.5pt
        top: 62%
        path: M 0 100 C 0 -25 100 -25 100 100 Z
      - id: band
        shape: rect
        top: 0
        height: "{band}"
        radius: [2.6mm, 2.6mm, 0, 0]
        fill: "{color}"
      - id: band-rule
        line: horizontal
        top: "{band} + 0.5mm"
        height: 0.4mm
        stroke: "{color}"
        stroke_width: 0.5
      - id: border
        shape: rect
        radius: 2.6mm
        stroke: "{color}"
        stroke_width: 1.3

  - id: content
    inset: 3mm
    column:
      - id: heading
        height: "{band}"
        padding: [0.6mm, 2.2mm, 0.4mm, 3.4mm]
        gap: 1.5mm
        row:
          - id: title
            text: "{title}"
            grow: 1
            font: heading
            size: 13.5
            min_size: 6.5
            leading: 1.05
            valign: middle
          - id: no-title
            unless: "{title|given}"
            shape: rect
          - id: cost
            text: "{cost}"
            width: 8.6mm
            aspect: 1
            shape: circle
            fill: paper
            stroke: "{color} 45% ink"
            padding: [0.6mm, 0.9mm]
            font: heading
            size: 14
            min_size: 5
            leading: 1
            align: center
            valign: middle
      - id: body
        grow: 1
        padding: [3.4mm, 3.4mm, 3mm, 3.4mm]
        gap: 2.4mm
        column:
          - id: image
            image: "{image}"
            grow: 1.1
            fit: fill
            radius: 1.2mm
            stroke: "{color}"
            stroke_width: 0.5
          - id: text
            text: "{text}"
            grow: 1
            size: 10.5
            min_size: 6.5
            leading: 1.24
