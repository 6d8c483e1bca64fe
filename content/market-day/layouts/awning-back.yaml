# One back for every card, since they are all shuffled together.
format: 1
size: poker

elements:
  - inset: 4.5mm
    radius: 2.6mm
    fill: accent
    group:
      - {pattern: stripes, angle: 90, inset: 1.8mm, radius: 1.4mm, spacing: 7.2mm, thickness: 3.6mm, color: tint}
      - {shape: rect, inset: 1.8mm, radius: 1.4mm, stroke: tint, stroke_width: 0.9}
      - {shape: circle, width: 42mm, height: 42mm, fill: accent}
      - {shape: circle, width: 39.6mm, height: 39.6mm, fill: paper}
      - {shape: circle, width: 37.4mm, height: 37.4mm, stroke: brass, stroke_width: 1.4, double: 0.4mm}
      - {icon: emblem, y: 39%, width: 13mm, height: 13mm, color: accent, thickness: 1.5}
      - {text: "{game}", shape: rect, y: 56%, width: 28mm, height: 12mm, font: display, size: 13, min_size: 7,
         leading: 1.05, color: ink, align: center, valign: middle}
