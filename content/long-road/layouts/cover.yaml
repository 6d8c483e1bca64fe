# The rulebook's cover.
format: 1
size: 148mm x 210mm
elements:
  - {image: art/road.svg, fit: fill}
  - top: 9%
    left: 8%
    right: 8%
    height: 27%
    gap: 2mm
    column:
      - {text: "{title}", font: label, size: 9, color: seal, align: center}
      - {text: "{game}", height: 45%, font: display, size: 38, min_size: 18, leading: 1, color: ink,
         align: center, valign: middle}
      - {text: "{tagline}", width: 70%, size: 12, italic: yes, color: ink, align: center}
  - {text: "{player_range}", left: 6%, width: 36%, bottom: 5%, height: 7mm, font: label, size: 9,
     color: paper, valign: middle}
