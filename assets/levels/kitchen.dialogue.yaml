format: 1
speakers:
  pip: {name: Pip, color: orange, portrait: spider}
  dusty: {name: Dusty, color: teal, portrait: moth}
  don: {name: Don Tarantella, color: purple, portrait: don}
  boys: {name: The Boys, color: brown, portrait: roach}

conversations:
  flap:
    - dusty: Rain, a cat flap, and the moon has gone out. Somebody unscrewed it.
    - boys: Mind the bulb, Lefty! The Don wants every moth in the street in that attic.
    - pip: They've stolen your moon! After them! Through that... shut gate.
    - dusty: "If you mean to pull on anything, let me dig in with {moth:brace} first. I skid."
      for: together
    - dusty: "If you mean to pull on anything, press {order} until I brace. Otherwise I skid."
      for: alone
    - pip: "That post turns! We pass it one on each side. You hold {moth:brace}, and I keep pulling."
      after: 25
      for: together
    - pip: "That post turns! We pass it one on each side. {order} makes you brace, and I keep pulling."
      after: 25
      for: alone
  hooks:
    - dusty: They went up. I can fly, but I'm tied to a paperweight.
    - pip: A hoist! It runs on wind. Do we know anyone who flaps?
    - dusty: "A ring each, so the hook takes the thread. Then I spin each wheel with {moth:ability}."
      after: 25
  peas:
    - pip: A scale! If that pan goes down, the other one goes up.
    - dusty: Together we weigh less than a pea. Thank you for bringing it up.
    - dusty: "Spread out until the thread glows, and sweep six in. I'll shift strays with {moth:ability}."
      after: 25
  cereal:
    - pip: Ski Flakes! "Now in a twin pack."
    - dusty: It's the only breakfast I've seen that would reach the other side.
    - pip: "One on each side, toward the gap. You hold {moth:brace}, I pull, and it falls our way!"
      after: 25
  brink:
    - dusty: This one's on the brink. I know how it feels.
    - pip: "I hold {spider:brace} beside it. You go round the back, and fly out over the drop!"
      after: 20
  timer:
    - pip: An egg timer! What happens when it runs out?
    - dusty: Ask an egg.
    - dusty: "Wind it until it rings, step back round it, and run. Hold {untangle} if we snag."
      after: 25
  hob:
    - dusty: Oh, they're lovely. Little blue feet. Hold me back, kid.
    - pip: "Blow them out with {moth:ability}! We get four seconds."
      after: 20
  knobs:
    - pip: Two knobs, one each. Is thread flammable?
    - dusty: "Very. We stay on them until the grill lifts, and I keep flapping {moth:ability}."
      after: 15
  tap:
    - pip: The sink. Eleven of my uncles went this way.
    - dusty: "I land on the tap and hold {moth:brace}. You swing under, and I let go as you rise."
      after: 25
  swivel:
    - dusty: The cold tap's loose. Nobody looks after this house.
    - pip: "Land on its end and hold {moth:brace}! I'll dangle round the corner. Then drop me."
      after: 25
  stand:
    - pip: A cake stand, and no cake.
    - dusty: "Get on and wrap the pole. I hold {moth:brace}, you pull. It sinks when we stop, like me."
      after: 25
  jar:
    - boys: They'll never get past the fridge. The switch is in the jam.
    - dusty: One of us is heavy enough, and I have just had these wings dusted.
    - dusty: "I hold {moth:brace} on the top plate, and pay out with {moth:jump}. Step off. I stop when it clicks."
      after: 25
    - pip: "I hang there until the fridge opens, and climb back with {spider:reel}!"
  draught:
    - dusty: They've turned a fan on. I am mostly sail.
    - pip: "I'll tow you! Or I walk ahead, hold {spider:reel}, and land you like a fish."
      after: 10
  boys:
    - don: Boys, it is a child and a rag on a string. Stand in the way.
    - boys: Six legs each, boss. We never trip.
    - pip: Spread out until the thread glows, and let them walk into it!
      after: 25
  toaster:
    - pip: Another timer! This time I'm going to let it run out.
    - dusty: I have never trusted bread.
    - pip: Wind the toast down, run up the board, and stand on it. Then wait for breakfast!
      after: 25
  blind:
    - dusty: My moon's behind that blind. Two winders, and they only work together.
    - pip: Go between them and round one, to the ring. I go round the other, so the thread makes a Z!
      after: 25
    - dusty: "I hold {moth:brace} and keep that flame out with {moth:ability}. You pull."
  snatch:
    - dusty: There you are, my beauty. Why are you holding scissors?
    - boys: Snip. One moth for the attic!
    - pip: Dusty? Dusty!
