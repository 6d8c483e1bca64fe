# A card as a market stall: an awning in the colour of its kind, and its symbol on the counter.
format: 1
size: poker

defaults: {kind: none, kind_name: "", cost: "", worth: 0, flavour: "", reminder: "", text: ""}

lookups:
  shade:
    by: "{kind}"
    values: {ware: ware, helper: helper, rogue: rogue, guard: guard, fixture: fixture}
    otherwise: plain

elements:
  - id: stall
    inset: 3mm
    radius: 2.4mm
    fill: tint
    group:
      - {id: light, pattern: rays, top: 8mm, height: 35mm, color: "{shade} 13%", origin_y: 100%, spacing: 4mm}
      - id: awning
        top: 9mm
        height: 5.4mm
        row:
          - repeat: 4
            grow: 2
            row:
              - {path: &flap "M0 0H100V40A50 60 0 0 1 0 40Z", fill: "{shade}"}
              - {path: *flap, fill: paper, stroke: "{shade}", stroke_width: 0.5}
          - {path: *flap, fill: "{shade}"}
      - {id: sign, shape: rect, top: 0, height: 10.4mm, radius: [2.4mm, 2.4mm, 0, 0], fill: "{shade}"}
      - {id: disc, shape: circle, top: 17mm, width: 22mm, height: 22mm, fill: paper, stroke: "{shade}", stroke_width: 0.9, double: 0.5mm}
      - {id: symbol, icon: "{icon}", top: 21mm, width: 14mm, height: 14mm, color: "{shade}", thickness: 1.5}
      - {id: counter, shape: rect, top: 43mm, radius: [0, 0, 2.4mm, 2.4mm], fill: paper}
      - {id: shelf, shape: rect, top: 42.4mm, height: 1.2mm, fill: "{shade}"}
      - {id: kind, text: "{kind_name}", top: 40.6mm, width: 27mm, height: 4.8mm, shape: pill, fill: "{shade}",
         font: label, size: 7.5, min_size: 5, leading: 1, align: center, valign: middle, padding: [0, 1mm]}
      - {id: border, shape: rect, radius: 2.4mm, stroke: "{shade}", stroke_width: 1.2}

  - {id: title, text: "{title}", top: 3.4mm, height: 9.6mm, left: 15.6mm, right: 15.6mm, color: paper,
     font: heading, size: 12.5, min_size: 6.5, leading: 1, align: center, valign: middle}
  - {id: cost, text: "{cost}", top: 4.1mm, left: 4.4mm, width: 9.4mm, height: 9.4mm, shape: circle, fill: brass,
     stroke: ink, stroke_width: 0.6, double: 0.35mm, color: ink, font: display, size: 14, leading: 1, align: center, valign: middle}
  - id: worth
    when: "{worth}"
    top: 2.9mm
    right: 3.7mm
    width: 11.4mm
    height: 11mm
    group:
      - {polygon: "50 0, 67 29, 100 37, 78 63, 81 100, 50 85, 19 100, 22 63, 0 37, 33 29", fill: paper, stroke: ink, stroke_width: 0.6}
      - {text: "{worth}", shape: rect, top: 2.6mm, height: 7mm, color: ink, font: display, size: 11, leading: 1, align: center, valign: middle}

  - id: words
    top: 49.6mm
    bottom: 4.6mm
    left: 5.6mm
    right: 5.6mm
    gap: 1mm
    justify: center
    column:
      - {id: text, text: "{text}", aside: "{reminder}", grow: 1, size: 11, min_size: 7, leading: 1.2, align: center, valign: middle}
      - {id: flavour, text: "{flavour}", size: 8.5, min_size: 6, italic: yes, color: muted, align: center}
