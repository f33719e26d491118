format: 1
speakers:
  pip: {name: Pip, color: orange}
  dusty: {name: Dusty, color: teal}

conversations:
  hello:
    - pip: My first real thread! And I caught something with it!
    - dusty: You tied it to yourself as well, kid.
    - pip: Then we'll go together! I run with {spider:move} and hop with {spider:jump}.
    - dusty: And I hold {moth:jump} to fly. Six paces. Like a kite.
  wall:
    - dusty: That toolbox is too tall, and no, I can't carry you.
    - pip: Webs stick to those pale patches! I aim at it and press {spider:ability}, and you fly in.
    - dusty: Fly into a web. On purpose.
    - pip: Then I run away from you until the thread goes twang!
    - dusty: Wonderful. Once you're up, {moth:jump} gets me out.
  gap:
    - dusty: Let me guess. I get in the web over the hole.
    - pip: And I swing! Press {moth:jump} to let go when I'm on the way up.
    - dusty: If one of us is left dangling, the other holds {brace} and can't be budged.
    - pip: And I can haul you in with {spider:reel}!
  blade:
    - dusty: Who hangs a blade over a shelf?
    - pip: The Don does! Wait until it swings past, then run.
  wipeout:
    - pip: A roundabout! Hop on, jump the pipe, hop off.
    - dusty: Over the one bright thing I don't want to fly into.
