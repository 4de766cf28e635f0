#let layout = json(bytes(sys.inputs.layout))

#set document(title: layout.title + " " + layout.facts.first().last())
#set page(width: 80mm, height: auto, margin: (x: 4mm, y: 6mm))
#set text(font: "Noto Sans CJK JP", size: 9pt, lang: sys.inputs.language)
#set block(spacing: 3mm)
#set par(spacing: 2mm)

#let pairs(rows) = grid(columns: (1fr, auto), align: (left, right), gutter: 2.2mm, ..rows.flatten())
#let rule = line(length: 100%, stroke: 0.5pt)

#align(center)[
  #text(size: 15pt, layout.title)
  #v(2mm)
  #text(size: 12pt, layout.shop)

  #text(size: 8pt, layout.shop_details.join(linebreak()))
]
#v(2mm)
#pairs(layout.facts)
#rule
#for item in layout.lines {
  pairs((([#item.label \ #h(3mm) #text(size: 8pt, item.working)], align(bottom, item.amount)),))
}
#rule
#text(size: 13pt, pairs((layout.total,)))
#pairs(layout.taxes)
#rule
#pairs(layout.payments)
#for note in layout.notes { block(text(size: 8pt, note)) }
