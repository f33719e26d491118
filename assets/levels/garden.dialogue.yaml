format: 1
speakers:
  pip: {name: Pip, color: orange, portrait: spider}
  bertha: {name: Bertha, color: purple, portrait: pillbug}
  gob: {name: Gob, color: green, portrait: slime}
  boy: {name: One of the boys, color: brown, portrait: roach}

conversations:
  hello:
    - pip: They took Dusty up to the attic! I've a loose end, and you look sturdy.
    - bertha: I have only just been untied. Oh, very well. Say "sturdy" once more.
    - gob: Go on, Bertha! I'll mind the drain!
    - bertha: The near plate wants my weight. You go through, and stand on the far one for me.
      after: 25
  pots:
    - pip: Two plates, and just enough thread. If nothing gets in the way.
    - bertha: Both on the same side of the pot, dear. Then spread out.
      after: 20
  brick:
    - bertha: The thread will never reach round that brick.
    - pip: Over it, then! I walk along the top while you roll, and drop off the other side.
      after: 20
  hoist:
    - pip: I can't jump as high as that bell.
    - bertha: Nobody said anything about jumping. Not to you.
    - bertha: Stand under the bell. I bounce over the cane, and roll on to the plate. Up you go.
      after: 20
    - pip: "If we end up knitted, I hold {untangle}."
  lift:
    - bertha: A step. Built for somebody with knees.
    - pip: "I stand on the yellow board, and you on the plate. Well in from the top, I hold {spider:reel}."
      after: 20
  berries:
    - pip: Breakfast! And a trough to put it in.
    - bertha: All four, I expect. And uphill, naturally.
    - bertha: Spread out until the thread glows, and walk it up the bank behind them.
      after: 25
  pulley:
    - pip: That pad won't even bend for me.
    - bertha: What comes down must pull something up.
    - bertha: Wait at the foot of the wall. I bounce over and keep rolling, and you follow.
      after: 20
  stake:
    - pip: There's our bridge. Somebody has pegged it upright.
    - bertha: Take the thread round the orange stake, one on each side. Then we both walk away.
      after: 25
  gusts:
    - pip: Is it me, or is it breezy?
    - bertha: "It is you. Run in the lulls, and hold {brace} in the gusts."
  gale:
    - bertha: Two plates, and a gale. I shall hardly notice it.
    - pip: I'm noticing it for both of us!
    - bertha: "You hold {spider:brace} while I roll ahead. I hold {pillbug:reel} to fetch you. And again."
      after: 25
    - pip: "Then you brace on the far plate, and I blow back to the near one!"
  kite:
    - bertha: That grille is breathing. Have you ever been a kite?
    - pip: "You take the plate, and I hold {spider:jump} on the grille. Well in from the top, I hold {spider:reel}."
      after: 20
  glide:
    - bertha: Too far to jump. I fall like a stone. It runs in the family.
    - pip: Even a stone with a kite on it?
    - bertha: The plate must stay down without me. Sweep that conker on to it.
      after: 25
    - pip: "I hold {spider:jump} to take off. Then run, jump, and we float!"
  webs:
    - pip: Aunt Orb's webs! She won't mind. She was eaten.
    - pip: You bounce into the first, and I swing under you to the second.
      after: 20
    - bertha: "Then whoever is behind lets go with {jump}. One at a time, please."
  line:
    - bertha: A machine for making socks dizzy.
    - pip: A plate each, with the thread across the hook. Then stand still, and look like washing.
      after: 20
  tap:
    - pip: Dead leaves, and a wind from both sides. What does this tap do?
    - bertha: Thread round the tap, and pull until it is shut. It will not stay shut.
      after: 25
    - pip: Then unwind, and over the leaves together. No stopping!
  trellis:
    - bertha: Another wall. Only this time the way on is along the top.
    - pip: "I stand by it, and you bounce over. If I stop short, you hold {pillbug:reel}."
      after: 25
    - pip: "Once I'm on top, I hold {spider:reel}, and up you come."
  bells:
    - pip: Three gates, three bells. Who hangs bells under a gutter?
    - bertha: Somebody who expected us to dangle. After you.
    - bertha: "Hop over the side, and I tow you. I hold {pillbug:reel} for the high bell. Swing for the last."
      after: 25
  winch:
    - pip: A lift! Where's the button?
    - bertha: I have a horrible feeling that we are the button.
    - bertha: "On the board, thread round the post. I hold {pillbug:brace}, you pull, and don't stop."
      after: 25
  sill:
    - boy: Boss! The spider's back, and he's brought a cannonball!
    - bertha: I shall see you to that window, and no farther. I do not hold with indoors.
    - pip: "I web the pale patch with {spider:ability}, and you bounce into it. I run until it twangs."
      after: 25
    - bertha: "Then hold {spider:reel} on the sill, and I let go with {pillbug:jump}."
  farewell:
    - bertha: Haul me up to wave, and then go and fetch your moth.
    - pip: Thank you, Bertha. You were very sturdy.
