format: 1
speakers:
  pip: {name: Pip the Bold, color: orange}
  moss: {name: "Möss: #2", color: green}
conversations:
  hello:
    - pip: I run with {spider:move} and hop with {jump}.
    - moss: '"Quotes", a \ and 蜘蛛.'
  farewell:
    - moss: Goodbye.
