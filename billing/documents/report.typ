#let layout = json(bytes(sys.inputs.layout))

#set document(title: layout.title + " " + layout.date)
#set page(paper: "a4", margin: 20mm)
#set text(font: "Noto Sans CJK JP", size: 10pt, lang: sys.inputs.language)

#let section(part) = {
  text(size: 12pt, part.title)
  table(
    columns: (1fr, auto),
    align: (left, right),
    inset: (x: 2mm, y: 2.4mm),
    stroke: (x, y) => (bottom: 0.3pt + gray, top: if y == 0 { 0.8pt }),
    fill: (x, y) => if y == part.rows.len() { luma(235) },
    ..part.rows.flatten(),
    ..if part.total != none { part.total },
  )
}

#text(size: 20pt)[#layout.title #h(4mm) #layout.date]

#text(size: 12pt, layout.shop)

#text(size: 9pt, fill: luma(80), layout.hours)
#v(4mm)
#grid(
  columns: (2fr, 1fr, 1fr),
  gutter: 4mm,
  ..layout.headline.map(((label, figure)) => rect(width: 100%, inset: 4mm, stroke: 0.5pt)[
    #label

    #text(size: 18pt, figure)
  ]),
)
#v(6mm)
#grid(columns: (1fr, 1fr), gutter: 10mm, ..layout.sections.map(section))
