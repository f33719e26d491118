# A brass dinner bell, 2.2 across, for the top of a post.
format: 1
parts:
  - {shape: lathe, outline: [[0, 0.3], [1.1, 0], [1.1, 0.15], [0.8, 0.45], [0.65, 1.2], [0.4, 1.55], [0, 1.6]], color: e0b050, pattern: metal, glow: 0.2}
  - {shape: lathe, outline: [[0.14, 1.5], [0.14, 2], [0.26, 2.4], [0, 2.6]], color: 6a4028, pattern: wood}
