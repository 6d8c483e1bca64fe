# What the mats and the clock share: a frame under an awning.
format: 1
size: half-page landscape

elements:
  - id: frame
    inset: 4mm
    radius: 3mm
    fill: tint
    group:
      - id: awning
        top: 10mm
        height: 7mm
        row:
          - repeat: 10
            grow: 2
            row:
              - {path: &flap "M0 0H100V40A50 60 0 0 1 0 40Z", fill: accent}
              - {path: *flap, fill: paper, stroke: accent, stroke_width: 0.5}
          - {path: *flap, fill: accent}
      - {text: "{game}", top: 0, height: 12mm, radius: [3mm, 3mm, 0, 0], fill: accent, font: display,
         size: 17, leading: 1, align: center, valign: middle}
      - {shape: rect, radius: 3mm, stroke: accent, stroke_width: 1.4}
