#set page(paper: "a4", margin: 0pt)
#set text(font: "Bench", size: 11pt)

#let (width, height) = (63.5mm, 88.9mm)
#let (x0, y0) = ((210mm - 3 * width) / 2, (297mm - 3 * height) / 2)

#let card(row) = {
  let color = rgb(row.color)
  block(width: width - 6mm, height: height - 6mm, stroke: color, {
    place(rect(width: 100%, height: 12.5mm, fill: color))
    place(dx: 3.4mm, dy: 4.6mm, text(13.5pt, white, weight: "bold", row.title))
    place(right, dx: -2.2mm, dy: 2mm, circle(
      radius: 4.3mm,
      fill: white,
      align(center + horizon, text(13.5pt, weight: "bold", row.cost)),
    ))
    place(dx: 3.4mm, dy: 17mm, block(width: width - 12.8mm, {
      if "image" in row { image(row.image, width: 100%, height: 35mm, fit: "cover") }
      row.text
    }))
  })
}

#let guides = for n in range(4) {
  place(dx: x0 + n * width, line(angle: 90deg, length: 297mm, stroke: 0.25pt))
  place(dy: y0 + n * height, line(length: 210mm, stroke: 0.25pt))
}

#for rows in csv(sys.inputs.table, row-type: dictionary).chunks(9) {
  page({
    for (slot, row) in rows.enumerate() {
      let (across, down) = (calc.rem(slot, 3), calc.quo(slot, 3))
      place(dx: x0 + across * width + 3mm, dy: y0 + down * height + 3mm, card(row))
    }
    guides
  })
}
