# A checkpoint. Its flame is drawn at a height of 2.1.
format: 1
parts:
  - {shape: lathe, outline: [[0, 0], [0.55, 0], [0.62, 0.62], [0.5, 0.62], [0.3, 0.55], [0.3, 0.8], [0, 0.8]], color: f0c040, pattern: metal}
  - {shape: lathe, outline: [[0.2, 0.8], [0.2, 1.75], [0.14, 1.8], [0.02, 1.76], [0.02, 1.95], [0, 1.95]], color: f6ecd4}
