# A thumbprint, fine and close enough to hide the face behind it.
format: 1
extends: back
defaults: {back_color: steel, back_icon: fingerprint-pattern}

elements:
  - {before: border, pattern: rings, radius: 2.5mm, origin_y: 37%, spacing: 1.5mm,
     thickness: 0.55mm, color: steel 85%}
