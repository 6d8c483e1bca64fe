# The rulebook's cover.
format: 1
size: page
elements:
  - {shape: rect, fill: accent 55% ink}
  - {image: art/discs.svg, fit: fill, top: 0, height: 64%, low_ink: hide}
  - top: 68%
    bottom: 13%
    inset: 8%
    justify: center
    gap: 2mm
    column:
      - {text: "{game}", font: display, size: 72, min_size: 24, leading: 1.1, align: center}
      - {text: "{tagline}", size: 18, italic: yes, color: tint, align: center}
  - {text: "{title} · {byline}", inset: 8%, bottom: 5%, height: 10mm, font: label, size: 10,
     color: accent 30%, align: center, valign: middle}
