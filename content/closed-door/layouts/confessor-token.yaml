# A seal, held by whoever confessed last.
format: 1
size: 56mm x 56mm
outline: ellipse
elements:
  - {image: art/rope.svg, inset: 1.5mm}
  - {icon: emblem, top: 9.5mm, width: 9mm, height: 9mm, color: accent, thickness: 1.3}
  - {text: "{label}", top: 19.5mm, width: 37mm, height: 14mm, font: display, size: 15, min_size: 7,
     leading: 1.05, align: center, valign: middle}
  - {image: art/flourish.svg, top: 33.5mm, width: 34mm, height: 3mm}
  - {text: "{note}", top: 36.5mm, width: 27mm, height: 7.5mm, size: 9, min_size: 6, leading: 1,
     italic: yes, color: muted, align: center, valign: middle}
