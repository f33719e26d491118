format: 1
speakers:
  s0: {name: "Pip the Bold", color: orange}
  s1: {name: "Möss: #2", color: green}
conversations:
  hello:
    - s0: "I run with {spider:move} and hop with {jump}."
    - s1: "\"Quotes\", a \\ and 蜘蛛."
  farewell:
    - s1: "Goodbye."
