# A pawn that stands: fold it into a tent, and glue one foot over the other.
format: 1
size: "{width} x 4.4 * {width}"
folds:
  horizontal: ["0.7 * {width}", "2.2 * {width}", "3.7 * {width}"]

defaults:
  width: 18mm
  color: accent
  icon: chess-pawn
  mark: ""

elements:
  - {id: feet, shape: rect, fill: "{color} 25%", low_ink: hide}
  - id: sides
    top: "0.7 * {width}"
    bottom: "0.7 * {width}"
    fill: "{color}"
    low_ink: keep
    column:
      - {id: behind, grow: 1, width: 100%, rotate: 180, padding: 14%, gap: 1mm, column: &side [
          {icon: "{icon}", grow: 2, thickness: 1.8},
          {text: "{mark}", grow: 1, font: heading, size: 36%, min_size: 4, leading: 1,
           align: center, valign: middle}]}
      - {id: ahead, grow: 1, width: 100%, padding: 14%, gap: 1mm, column: *side}
