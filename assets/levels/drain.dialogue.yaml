format: 1
speakers:
  gob: {name: Gob, color: green, portrait: slime}
  bertha: {name: Bertha, color: purple, portrait: pillbug}

conversations:
  hello:
    - bertha: Forty days under one quiet flowerpot, and then it rains.
    - gob: And now we're tied together! Is this hair? I love it.
    - bertha: I roll with {pillbug:move}. I start slowly and I stop slower. {pillbug:brace} is the brake.
    - gob: I ooze with {slime:move}, and {slime:ability} makes me dash. Squirt!
  step:
    - gob: A wall! That's only floor, standing up. I push into it and keep going.
    - bertha: Go a little way in from the top, then hold {slime:reel}. I shall be luggage.
      after: 8
  swing:
    - bertha: No floor. I was fond of floor.
    - gob: I'll go up a pillar and out to the green spot on the roof, and hold {slime:brace}.
      after: 6
    - bertha: Hold it tight, or my weight will peel you off. Then I roll over the edge.
    - gob: And I let go when you're over the far side! {slime:jump} drops me down.
  soap:
    - gob: Pink. Bubbles. That's soap, Bertha. I can't hold soap.
    - bertha: The pad with the weight on it wants someone substantial. Wait by the wall.
      after: 15
    - bertha: I bounce up, stop, and hold {pillbug:reel}. Your turn to be luggage.
  catapult:
    - gob: Soap along the top. I can only get as far as the green spot.
    - bertha: Then hold {slime:brace} there. I roll away until the hair has had enough.
      after: 20
    - gob: Twang! And once you've landed I let go, and you reel me over.
  crust:
    - bertha: A dead end. And this floor is cracked, and I am not even on it.
    - gob: Mine! I jump, and press {slime:brace} in the air. Splat!
  loop:
    - bertha: Some child has lost a racing track. The gate's switch is at the top of the loop.
    - gob: I'll wait on the green spot beside it, so the hair doesn't hold you back.
      after: 20
    - bertha: Straight over the arrows, then. Too slow, and I come down the short way.
  opened:
    - bertha: Nobody is to know that I enjoyed that.
  bounce:
    - gob: Pink pads! Those bounce anybody. One each, on three!
  main:
    - gob: Round things are fine too. Up the pipe, along its belly, and brace at the green band.
    - bertha: And I throw myself off. It is becoming a habit.
  outfall:
    - gob: Is that daylight?
    - bertha: Downhill all the way. Do try to keep up.
