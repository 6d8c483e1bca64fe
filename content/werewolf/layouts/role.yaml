# The role's sign against a full moon, over a line of firs.
format: 1
size: poker

elements:
  - inset: 3.5mm
    radius: 2.6mm
    group:
      - top: 0
        height: 49mm
        radius: [2.6mm, 2.6mm, 0, 0]
        fill: "{color}"
        group:
          - {pattern: rings, radius: [2.6mm, 2.6mm, 0, 0], origin_y: 43%, spacing: 2.6mm,
             thickness: 0.4pt, color: "{color} 78%"}
          - {shape: circle, y: 43%, width: 31mm, aspect: 1, fill: moonlight}
          - {icon: "{icon}", y: 43%, width: 19mm, color: "{color} 70% ink", thickness: 1.5}
          - bottom: 0
            height: 11mm
            fill: "{color} 35% ink"
            polygon: >-
              0 100, 0 45, 5 0, 11 62, 16 22, 22 74, 27 48, 33 84, 38 66, 43 90, 57 90, 62 66,
              67 84, 73 48, 78 74, 84 22, 89 62, 95 0, 100 45, 100 100
      - top: 51mm
        bottom: 2mm
        padding: [0, 3.5mm]
        gap: 1mm
        column:
          - {text: "{title}", height: 9mm, font: display, size: 18, min_size: 9, color: "{color}",
             align: center, valign: middle}
          - {text: "{text}", grow: 1, size: 11, min_size: 7, leading: 1.15, align: center}
      - {shape: rect, radius: 2.6mm, stroke: "{color}", stroke_width: 1.3}
