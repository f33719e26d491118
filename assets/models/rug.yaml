# A round rag rug, 11 across.
format: 1
parts:
  - {shape: lathe, outline: [[5.5, 0.025], [4.81, 0.025]], color: 28485c, pattern: cloth}
  - {shape: lathe, outline: [[4.81, 0.025], [4.12, 0.025]], color: e8d8b8, pattern: cloth}
  - {shape: lathe, outline: [[4.12, 0.025], [3.43, 0.025]], color: d8703c, pattern: cloth}
  - {shape: lathe, outline: [[3.43, 0.025], [2.74, 0.025]], color: e0b050, pattern: cloth}
  - {shape: lathe, outline: [[2.74, 0.025], [2.05, 0.025]], color: 36807c, pattern: cloth}
  - {shape: lathe, outline: [[2.05, 0.025], [1.36, 0.025]], color: e8d8b8, pattern: cloth}
  - {shape: lathe, outline: [[1.36, 0.025], [0.67, 0.025]], color: b84438, pattern: cloth}
  - {shape: lathe, outline: [[0.67, 0.025], [0, 0.025]], color: e0b050, pattern: cloth}
