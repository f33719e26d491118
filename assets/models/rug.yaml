# A round rag rug, 11 across.
format: 1
parts:
  - {shape: lathe, outline: [[5.5, 0.025], [4.81, 0.025]], color: 34506c, pattern: cloth}
  - {shape: lathe, outline: [[4.81, 0.025], [4.12, 0.025]], color: 4c6c88, pattern: cloth}
  - {shape: lathe, outline: [[4.12, 0.025], [3.43, 0.025]], color: b8a888, pattern: cloth}
  - {shape: lathe, outline: [[3.43, 0.025], [2.74, 0.025]], color: 4c6c88, pattern: cloth}
  - {shape: lathe, outline: [[2.74, 0.025], [2.05, 0.025]], color: 34506c, pattern: cloth}
  - {shape: lathe, outline: [[2.05, 0.025], [1.36, 0.025]], color: 587890, pattern: cloth}
  - {shape: lathe, outline: [[1.36, 0.025], [0.67, 0.025]], color: 4c6c88, pattern: cloth}
  - {shape: lathe, outline: [[0.67, 0.025], [0, 0.025]], color: 587890, pattern: cloth}
