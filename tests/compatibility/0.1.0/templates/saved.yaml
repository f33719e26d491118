format: 1
entities:
  - {kind: box, at: [0, 0.5, 0], material: brick, color: teal, slick: true, size: [40, 1, 400]}
