# A card with a title band, a cost, a picture and its text. Every field may be left out.
format: 1
size: poker

defaults:
  title: ""
  text: ""
  cost: ""
  image: ""
  color: accent
  band_height: 12.5mm

lookups:
  # The ornament at the foot makes way for a picture.
  foot_room: {by: "{image|given}", values: {yes: 3mm, no: 9mm}}

elements:
  - id: frame
    inset: 3mm
    radius: 2.6mm
    fill: "{color} 3%"
    group:
      - id: watermark
        unless: "{image|given}"
        pattern: rays
        color: "{color} 8%"
        radius: 2.6mm
        origin_y: 100%
        spacing: 4.4mm
      - id: sun
        unless: "{image|given}"
        bottom: 0
        low_ink: hide
        width: 17mm
        height: 8.5mm
        group:
          - {shape: arch, fill: paper}
          - {shape: arch, inset: 0.9mm, bottom: 0, top: 0.9mm, stroke: "{color}", stroke_width: 0.5}
          - {shape: arch, inset: 1.9mm, bottom: 0, top: 1.9mm, fill: "{color}"}
          - {shape: star, bottom: 1.2mm, width: 4.2mm, height: 4mm, fill: paper}
      - id: band
        shape: rect
        top: 0
        height: "{band_height}"
        radius: [2.6mm, 2.6mm, 0, 0]
        fill: "{color}"
      - id: band-rule
        low_ink: hide
        shape: rect
        top: "{band_height} + 0.6mm"
        height: 0.5pt
        fill: "{color}"
      - id: border
        shape: rect
        radius: 2.6mm
        stroke: "{color}"
        stroke_width: 1.3

  - id: content
    inset: 3mm
    column:
      - id: heading
        height: "{band_height}"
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
        padding: [3.6mm, 3.4mm, "{foot_room}", 3.4mm]
        gap: 2.4mm
        column:
          - id: image
            image: "{image}"
            grow: 1.1
            fit: auto
            radius: 1.2mm
            stroke: "{color}"
            stroke_width: 0.5
          - id: text
            text: "{text}"
            grow: 1
            size: 11
            min_size: 6.5
            leading: 1.24
