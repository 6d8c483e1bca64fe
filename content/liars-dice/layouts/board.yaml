# Two rows of places: one coin stands on the number that was bid, and one on the face.
format: 1
size: page

elements:
  - {shape: rect, inset: 3.5mm, radius: 3mm, stroke: accent, stroke_width: 1.6, double: 0.9mm}
  - inset: 13mm
    gap: 3mm
    justify: spread
    column:
      - {text: "{game}", height: 17mm, font: display, size: 38, color: accent, align: center}
      - {text: "{number_label}", font: label, size: 11, color: brass 70% ink, align: center}
      - columns: 5
        row_height: 23mm
        gap: 2mm
        grid:
          - repeat: "{most_dice}"
            group:
              - {text: "{index}", width: 23mm, aspect: 1, shape: circle, fill: tint, stroke: accent,
                 double: 0.6mm, font: display, size: 24, color: accent, align: center,
                 valign: middle}
      - {text: "{face_label}", font: label, size: 11, color: brass 70% ink, align: center}
      - height: 26mm
        gap: 3mm
        row:
          - {repeat: "{faces}", grow: 1, text: "{face}", size: 56, leading: 1, align: center,
             valign: middle}
      - {text: "{reminder}", padding: [0, 12mm], size: 13, align: center, valign: middle}
