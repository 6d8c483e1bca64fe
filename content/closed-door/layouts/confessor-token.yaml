# A seal, held by whoever confessed last.
format: 1
size: 56mm x 56mm
outline: ellipse
elements:
  - {image: art/rope.svg, inset: 1.5mm}
  - {image: art/seal.svg, top: 8.5mm, width: 11.5mm, height: 11.5mm}
  - {text: "{label}", top: 19.5mm, width: 37mm, height: 14mm, font: display, size: 15, min_size: 7,
     leading: 1.05, align: center, valign: middle}
  - {image: art/flourish.svg, top: 33.5mm, width: 36mm, height: 3mm}
  - {text: "{note}", top: 36.5mm, width: 27mm, height: 7.5mm, size: 9, min_size: 6, leading: 1,
     italic: yes, color: muted, align: center, valign: middle}
