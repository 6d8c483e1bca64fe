# A traditional card. `suit` is spades, hearts, diamonds or clubs, and `rank` is what the corners
# show. `pips` picks the middle: 2 to 10, J, Q, K, or else one large pip. Give it if rank is translated.
format: 1
size: poker

defaults:
  pips: "{rank}"
  pip_size: 29%
  red_ink: "#b81f2b"
  black_ink: ink

lookups:
  color:
    by: "{suit}"
    values: {spades: "{black_ink}", hearts: "{red_ink}", diamonds: "{red_ink}", clubs: "{black_ink}"}
  suit_path:
    by: "{suit}"
    values:
      spades: >-
        M50 0C42 18 6 36 6 60C6 74 16 82 27 82C36 82 43 77 47 70C46 84 42 94 33 100H67
        C58 94 54 84 53 70C57 77 64 82 73 82C84 82 94 74 94 60C94 36 58 18 50 0Z
      hearts: >-
        M50 100C42 78 3 54 3 28C3 12 14 2 27 2C38 2 47 10 50 22C53 10 62 2 73 2
        C86 2 97 12 97 28C97 54 58 78 50 100Z
      diamonds: M50 0Q68 28 91 50Q68 72 50 100Q32 72 9 50Q32 28 50 0Z
      clubs: >-
        M38 41A22 22 0 1 1 62 41L56 49A23 23 0 1 1 53 68C54 84 58 94 67 100H33
        C42 94 46 84 47 68A23 23 0 1 1 44 49Z
  court_icon:
    by: "{pips}"
    values: {J: swords, jack: swords, Q: chess-queen, queen: chess-queen, K: crown, king: crown}
    otherwise: ""

elements:
  - id: upper-half
    mirror: no
    group: &half
      - left: 3.3mm
        top: 3.2mm
        width: 13%
        aspect: 0.57
        column:
          - {text: "{rank}", height: 63%, font: display, size: 11%, min_size: 6, leading: 1,
             tracking: -0.04, case: as-typed, color: "{color}", align: center, valign: middle}
          - width: 64%
            aspect: 1
            group: &pip [{path: "{suit_path}", fill: "{color}", low_ink: keep}]
      - inset: 3.3mm + 14%
        when: &numbered "{pips} = 2 or 3 or 4 or 5 or 6 or 7 or 8 or 9 or 10"
        group:
          - {x: 50%, y: 9%, width: "{pip_size}", aspect: 1, when: "{pips} = 2 or 3", group: *pip}
          - {x: 19%, y: 9%, width: "{pip_size}", aspect: 1, unless: "{pips} = 2 or 3", group: *pip}
          - {x: 81%, y: 9%, width: "{pip_size}", aspect: 1, unless: "{pips} = 2 or 3", group: *pip}
          - {x: 19%, y: 36.3%, width: "{pip_size}", aspect: 1, when: "{pips} = 9 or 10", group: *pip}
          - {x: 81%, y: 36.3%, width: "{pip_size}", aspect: 1, when: "{pips} = 9 or 10", group: *pip}
          - {x: 50%, y: 29.5%, width: "{pip_size}", aspect: 1, when: "{pips} = 8", group: *pip}
          - {x: 50%, y: 22.7%, width: "{pip_size}", aspect: 1, when: "{pips} = 10", group: *pip}

  - id: lower-half
    mirror: no
    rotate: 180
    group: *half

  - id: middle
    inset: 3.3mm + 14%
    group:
      - {x: 50%, y: 50%, width: "{pip_size}", aspect: 1, when: "{pips} = 3 or 5 or 9", group: *pip}
      - {x: 19%, y: 50%, width: "{pip_size}", aspect: 1, when: "{pips} = 6 or 7 or 8", group: *pip}
      - {x: 81%, y: 50%, width: "{pip_size}", aspect: 1, when: "{pips} = 6 or 7 or 8", group: *pip}
      - {x: 50%, y: 29.5%, width: "{pip_size}", aspect: 1, when: "{pips} = 7", group: *pip}

  - id: ace
    unless: ["{court_icon|given}", *numbered]
    width: 68%
    aspect: 1
    group:
      - {pattern: rays, shape: circle, color: "{color} 12%", spacing: 3.5mm}
      - {shape: circle, stroke: "{color}", stroke_width: 0.8, double: 0.5mm}
      - {path: "{suit_path}", inset: 22%, fill: "{color}", low_ink: keep}

  - id: court
    when: "{court_icon|given}"
    inset: 3.3mm + 15%
    mirror: no
    radius: 1.5mm
    group:
      - {pattern: lattice, radius: 1.5mm, spacing: 2.2mm, thickness: 0.4pt, color: "{color} 30%"}
      - {shape: rect, radius: 1.5mm, stroke: "{color}", stroke_width: 1, double: 0.5mm}
      - top: 0
        height: 50%
        group: &figure
          - {shape: circle, y: 44%, width: 50%, aspect: 1, fill: "#fbe9b0", stroke: "{color}"}
          - {icon: "{court_icon}", y: 44%, width: 32%, color: "{color}", thickness: 1.5}
      - {bottom: 0, height: 50%, rotate: 180, group: *figure}
      - {shape: diamond, width: 34%, aspect: 1, fill: "{color}", low_ink: keep}
      - {path: "{suit_path}", width: 14%, aspect: 1, fill: paper, low_ink: keep}
