# Bars. These cards are no secret, so the back can be light.
format: 1
extends: back
defaults: {back_color: accent, back_icon: emblem}

change:
  seal: {shape: rect, radius: 2mm, width: 27mm}

elements:
  - {before: border, pattern: bars, radius: 2.5mm, spacing: 7.8mm, thickness: 2.2mm, color: hazard}
  - {before: border, shape: rect, y: 37%, height: 4mm, fill: hazard, low_ink: hide}
