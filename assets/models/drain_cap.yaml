# A bottle cap.
format: 1
parts:
  - {shape: lathe, outline: [[0.95, 0], [0.85, 0.3], [0.75, 0.36], [0, 0.36]], color: c8402f, pattern: paint, tinted: true}
  - {shape: cord, path: [[0.98, 0.02, 0], [0.84, 0.3, 0]], radius: 0.06, color: b4bcc6, pattern: metal, copies: 18, turn: [0, 20, 0]}
  - {shape: ring, at: [0, 0.36, 0], size: [0.9, 1, 1], radius: 0.04, color: f4f0e0}
solids:
  - {shape: cylinder, at: [0, 0.18, 0], size: [1.8, 0.36, 1.8], material: metal}
