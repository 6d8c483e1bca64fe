# The form that every secret card is typed on. All cards of a deck put about as little ink in the
# same places, so that thin paper gives less away.
format: 1
size: poker

elements:
  - id: form
    inset: 3.5mm
    # What differs between cards stays behind the back's pattern, clear of its plain margin.
    padding: [1.2mm, 2.5mm, 2.5mm, 2.5mm]
    column:
      - id: head
        height: 7mm
        gap: 1.5mm
        row:
          - {icon: "{icon}", width: 5mm, color: "{color}"}
          - {text: "{form}", grow: 1, font: label, case: upper, size: 7.5, min_size: 5.5,
             leading: 1, align: center, valign: middle}
          - {icon: "{icon}", width: 5mm, color: "{color}"}
      - &band
        height: 3mm
        low_ink: keep
        group:
          - {pattern: "{pattern}", spacing: 2.2mm, thickness: 0.8mm, color: "{color} 70%"}
          - {shape: rect, stroke: ink, stroke_width: 0.5}
      - id: subject
        height: 49.5mm
        group: []
      - id: wording
        text: "{text}"
        grow: 1
        padding: [0.8mm, 0]
        size: 10
        min_size: 6.5
        leading: 1.15
        align: center
        valign: middle
      - *band
  - {shape: rect, inset: 3.5mm, stroke: ink, stroke_width: 1}
