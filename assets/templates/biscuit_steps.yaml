# Three steps that give way, up to a crumb.
format: 1
entities:
  - {kind: crumble, at: [0, 0.8, 0]}
  - {kind: crumble, at: [0, 1.8, 3]}
  - {kind: crumble, at: [0, 2.8, 6]}
  - {kind: crumb, at: [0, 4, 6]}
