format: 1
speakers:
  pip: {name: Pip, color: orange, portrait: spider}
  dusty: {name: Dusty, color: teal, portrait: moth}

conversations:
  hello:
    - pip: My first real thread! And I caught something with it!
    - dusty: You tied it to yourself as well, kid.
    - pip: Then we'll go together! I run with {spider:move} and hop with {spider:jump}.
    - dusty: And I hold {moth:jump} to fly. Six paces. Like a kite.
    - dusty: "{swap} swaps between us. {order} tells the other one to follow, brace or wait."
      for: alone
  wall:
    - dusty: That toolbox is too tall, and no, I can't carry you.
    - pip: Webs stick to that pale patch! I look up at it and press {spider:ability}, and you fly in.
    - dusty: Fly into a web. On purpose.
    - pip: I'll stand close to the wall, so the thread lets you reach. Then I run away until it twangs!
    - dusty: One at a time, then. You by the wall, {swap} to fly me in, and {swap} back to run.
      for: alone
    - dusty: We're stuck, so listen. You shoot the patch and wait right under it. I fly into the web.
      after: 50
    - dusty: Then run straight back from the wall, and keep running. The dots show where you'll land.
  gap:
    - dusty: Long way down. If you ever slip, I hold {moth:brace}, and I can't be budged.
      for: together
    - dusty: Long way down. We'd better practise falling. I'll hold on when you slip.
      for: alone
    - pip: And while I dangle, I hold {spider:reel} to climb back?
    - dusty: That's it. Now I suppose I get in that web over the hole.
    - pip: And I swing! I keep pushing forward, and you let go when I'm on the way up.
    - pip: Stand me at the edge, fly into the web, and then I run off the end.
      after: 60
    - dusty: As you rise on the far side, {moth:jump} gets me out, and you sail on.
  blade:
    - dusty: Who hangs a blade over a shelf?
    - pip: The Don does!
    - dusty: Stand close, wait until it has just swung past, and then run.
      after: 20
  wipeout:
    - pip: A roundabout! Hop on, jump the pipe, hop off.
    - dusty: Over the one bright thing I don't want to fly into.
    - dusty: Wait at the left of the edge, and jump as the board comes to you. I'll keep up.
      after: 45
