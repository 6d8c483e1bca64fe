# Numbers along both edges, for a paper clip. A clip shows from behind, so the strip is small
# enough to lie wholly under a card, clip and all.
format: 1
size: 80mm x 36mm
elements:
  - &counts {track: "{low_counts}", left: 2.5mm, right: 2.5mm, top: 2.5mm, height: 9mm, gap: 0.5mm,
             align: center, size: 15}
  - {<<: *counts, track: "{high_counts}", top: 24.5mm}
  - left: 4mm
    right: 4mm
    height: 10mm
    gap: 2mm
    row:
      - &clip {icon: paperclip, width: 4.5mm, color: muted, thickness: 1.5}
      - {text: "{label}", grow: 1, font: display, size: 13, min_size: 7, leading: 1, color: accent,
         align: center, valign: middle}
      - *clip
