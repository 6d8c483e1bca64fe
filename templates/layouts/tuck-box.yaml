# A box for a deck of `cards` cards. Cut the solid lines, fold the dashed ones, and glue the
# hatched flap. From the left: a side, the front, a side, the back, the flap.
format: 1
size: 2 * {wide} + 2 * {deep} + {glue} x {high} + 2 * {deep} + 2 * {tuck}
outline: drawn

defaults:
  title: ""
  text: ""
  icon: emblem
  color: accent
  card_count: 54
  cards: "{card_count}"
  card_width: 63.5mm
  card_height: 88.9mm
  card_thickness: 0.32mm
  # The inside, with room for the cards to slide.
  wide: "{card_width} + 1.5mm"
  high: "{card_height} + 1.5mm"
  deep: "{cards} * {card_thickness} + 2mm"
  glue: "{deep} * 0.7"
  tuck: 14mm

elements:
  - id: box
    mirror: no
    group:
      - id: panels
        top: "{deep} + {tuck}"
        height: "{high}"
        row:
          - width: "{deep}"
            group:
              - &spine {text: "{title}", rotate: 90, padding: [0.3mm, 6mm],
                        font: heading, size: 16, min_size: 4, leading: 1, max_lines: 1,
                        color: "{color} 80% ink", align: center, valign: middle}
              - {line: vertical, left: 0, width: 0, stroke_width: 0.5}
          - width: "{wide}"
            group:
              - {pattern: rays, inset: 4mm, top: 9mm, radius: 2mm, fill: "{color}",
                 color: "{color} 86%", spacing: 4.4mm, origin_y: 36%}
              - {shape: rect, inset: 5.5mm, top: 10.5mm, radius: 1mm, stroke: paper}
              - {shape: circle, y: 40%, width: 46%, aspect: 1, fill: paper}
              - {id: emblem, icon: "{icon}", y: 40%, width: 26%, color: "{color}", thickness: 1.5}
              - {id: title, text: "{title}", inset: 8mm, top: 60%, font: display, size: 19,
                 min_size: 6, leading: 1.05, align: center, valign: middle}
              - {path: M0 0H36C38 100 62 100 64 0H100, top: 0, height: 8mm, stroke: ink,
                 stroke_width: 0.5}
              - &fold {line: vertical, left: 0, width: 0, stroke: muted, stroke_width: 0.4,
                       dash: [1.4mm, 1mm]}
          - {width: "{deep}", group: [*spine, *fold]}
          - width: "{wide}"
            group:
              - {shape: rect, inset: 4mm, radius: 2mm, stroke: "{color}", stroke_width: 1.2,
                 double: 0.6mm}
              - {id: text, text: "{text}", inset: 9mm, align: center, valign: middle, leading: 1.3}
              - {line: horizontal, bottom: 0, height: 0, stroke_width: 0.5}
              - *fold
          - width: "{glue}"
            group:
              - {pattern: stripes, polygon: "0 0, 100 5, 100 95, 0 100", color: muted 50%,
                 spacing: 2mm, thickness: 0.3pt, low_ink: keep}
              - {path: M0 0L100 5V95L0 100, stroke: ink, stroke_width: 0.5}
              - *fold

      - id: top-flaps
        top: 0
        height: "{deep} + {tuck}"
        row:
          - &dust
            width: "{deep}"
            group:
              - {path: M0 100L6 85L16 0H84L94 85L100 100, bottom: 0, height: "{tuck}", stroke: ink,
                 stroke_width: 0.5}
              - &crease {line: horizontal, bottom: 0, height: 0, stroke: muted, stroke_width: 0.4,
                         dash: [1.4mm, 1mm]}
          - {width: "{wide}", shape: rect}
          - *dust
          - &lid
            width: "{wide}"
            column:
              - height: "{tuck}"
                group:
                  - {path: M0 100H1.5V70Q1.5 0 16 0H84Q98.5 0 98.5 70V100H100, stroke: ink,
                     stroke_width: 0.5}
                  - *crease
              - height: "{deep}"
                group: [{path: M0 0V100M100 0V100, stroke: ink, stroke_width: 0.5}, *crease]

      # Turned, so these run from the right: past the glue flap and the back, to the front's lid.
      - id: bottom-flaps
        bottom: 0
        height: "{deep} + {tuck}"
        rotate: 180
        row: [{width: "{glue} + {wide}", shape: rect}, *dust, *lid, *dust]
