# A verdict, told by word, picture and die: a feather to absolve, flames to condemn.
format: 1
extends: framed-card

lookups:
  picture: {by: "{is_black}", values: {yes: art/flames.svg, no: art/feather.svg}}
  die: {by: "{is_black}", values: {yes: art/black-die.svg, no: art/white-die.svg}}
  shade: {by: "{is_black}", values: {yes: ink, no: none}}

elements:
  - {shape: rect, left: 4mm, right: 4mm, top: 4mm, height: 15mm, radius: [2mm, 2mm, 0, 0],
     fill: "{shade}"}
  - {line: horizontal, left: 4mm, right: 4mm, y: 19mm, height: 0, stroke: ink, stroke_width: 1.1}
  - &title {text: "{white_title}", unless: "{is_black}", left: 7mm, right: 7mm, top: 5.5mm, height: 12mm,
            font: display, size: 21, min_size: 9, leading: 1, align: center, valign: middle}
  - {<<: *title, text: "{black_title}", unless: [], when: "{is_black}"}
  - {image: "{picture}", top: 21mm, width: 48mm, height: 48mm}
  - left: 8mm
    right: 7mm
    bottom: 6.5mm
    height: 12.5mm
    gap: 2mm
    row:
      - {image: "{die}", width: 8mm}
      - &note {text: "{white_note}", unless: "{is_black}", grow: 1, size: 10.5, min_size: 7, leading: 1.05,
               italic: yes, valign: middle}
      - {<<: *note, text: "{black_note}", unless: [], when: "{is_black}"}
