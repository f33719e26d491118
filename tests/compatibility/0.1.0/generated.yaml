# 1 way in a cycle of 12 s. Seed 7.
format: 1
name: Blade run
seats:
  - {character: spider, at: [0.5, 0.4, 0]}
  - {character: moth, at: [-0.5, 0.4, 0]}
entities:
  - {kind: box, at: [0, -0.25, 11.5], size: [2.4, 0.5, 29]}
  - {kind: box, at: [0, 7.3, 11.5], size: [4, 0.5, 17], color: brown, solid: false}
  - {kind: blade, at: [0, 6.8, 4], amplitude: 24, period: 3, phase: 264}
  - {kind: blade, at: [-1.5, 6.8, 7], amplitude: 24, period: 2.4, phase: 35}
  - {kind: blade, at: [0, 6.8, 10], amplitude: 60, period: 3, phase: 16}
  - {kind: blade, at: [-1.5, 6.8, 13], amplitude: 24, period: 2, phase: 159}
  - {kind: blade, at: [-1.5, 6.8, 16], amplitude: 60, period: 3, phase: 154}
  - {kind: blade, at: [-1.5, 6.8, 19], amplitude: 24, period: 4, phase: 268.5}
  - {kind: finish, at: [0, 2, 23], size: [4, 4, 1]}
  - {kind: lava, at: [0, -5, 11.5], size: [24, 1, 47]}
