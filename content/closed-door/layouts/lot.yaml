# A numbered lot, for breaking ties.
format: 1
extends: framed-card
elements:
  - {text: "{label}", left: 8mm, right: 8mm, top: 7.5mm, height: 10mm, font: display, size: 17, min_size: 9,
     leading: 1, align: center, valign: middle}
  - {image: art/glory.svg, width: 50mm, height: 50mm}
  - {text: "{number}", width: 22mm, height: 24mm, font: heading, size: 54, leading: 1, color: accent,
     align: center, valign: middle}
  - {text: "{note}", left: 8mm, right: 8mm, bottom: 6.5mm, height: 12mm, size: 10.5, min_size: 7,
     leading: 1.05, italic: yes, align: center, valign: middle}
