format: 1
speakers:
  stoker: {name: The Stoker, color: red, portrait: stoker}

conversations:
  rules:
    - stoker: Three rows of blades, two roundabouts, one clock. You all finish, or nobody does.
    - stoker: And no flying. My furnace sucks the air straight down.
    - stoker: Line up behind the chequers. Go as the first blade crosses the middle, and never stop.
    - stoker: "{countdown} counts you in together. Mind the floor, it's lit."
