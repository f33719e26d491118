format: 1
speakers:
  pip: {name: Pip, color: orange, portrait: spider}
  dusty: {name: Dusty, color: teal, portrait: moth}
  don: {name: Don Tarantella, color: purple, portrait: don}
  boy: {name: One of the Boys, color: brown, portrait: roach}

conversations:
  loose:
    - pip: There! Cut loose, and tied back on.
    - dusty: Free for four whole seconds. Now, they still have my moon.
  patrols:
    - boy: Nobody gets past us. We got six legs each.
    - dusty: That's a lot to trip over.
    - pip: Spread out until the rope glows, then stop, and let them walk into it!
      after: 20
  bell:
    - pip: Nobody here. Just a dinner bell, and two very worn carpets.
    - dusty: I've been to this dinner. I was on the menu.
    - pip: "We pass the post, one each side. You hold {moth:brace}, I pull, and it rings!"
      after: 20
    - dusty: Two sittings. Ring again, with the rope across the blue carpet.
  doorman:
    - boy: I'm Tiny. The door opens when I'm on the scale. I'm never on the scale.
    - pip: He's too stout to trip!
    - dusty: "I get behind him and blow, with {moth:ability}. Several times."
      after: 20
    - pip: "And I web the scale with {spider:ability}, so that he stays on it!"
    - dusty: "If a web has caught him short of the scale, {checkpoint} starts this room again."
      after: 60
  skittles:
    - boy: We heard about the rope. We're standing very still, in a triangle.
    - dusty: Oh, they shouldn't have.
    - pip: "Hold {moth:brace} on the chalk cross. I'll pull back along the lane until it twangs."
      after: 20
    - dusty: If more turn up behind us, we bowl the other way.
  boards:
    - dusty: Woodworm. I knew the family. Thorough people.
    - pip: "No stopping on the boards! At the bricks, gust the pinwheel with {moth:ability}."
      after: 20
  chase:
    - boy: There they go! Take the wires!
    - pip: Run! Dusty, the pinwheel!
  record:
    - pip: A record player! Does it go up?
    - dusty: It's opera. It only goes up.
    - pip: Rope round the crank, like the bell. Then both on the record, and hop the arm!
      after: 22
  skis:
    - don: Those two don't trip, blow or bowl. And stay away from my other skis.
    - pip: He did say four pairs.
    - dusty: You stand by the yellow pair. I take the rope round the back, and we both haul.
      after: 22
  hoist:
    - dusty: This is how they got my moon upstairs. On a hook. Like a ham.
    - pip: One plate each, with the rope across the slot. When it lifts, just dangle!
      after: 15
  round_one:
    - don: My window. My skis. My boys. I shall do this myself.
    - dusty: Eight legs, kid. Do the sum.
    - pip: A tight rope across his path, with room for him between us. Three times!
      after: 25
  round_two:
    - don: Try your little string up here.
    - pip: He's bigger than a skittle. That only makes him easier to hit!
    - dusty: Web the pale patch, I stick, you pull back. Twang as he comes to the middle.
      after: 25
  round_three:
    - don: No more tripping. No more twanging. Wherever you go, I go.
    - dusty: Is that his safe, hanging over that plate?
    - pip: He can't climb the drum! Rope round the winch, and pull toward the plate, so he stands on it.
      after: 25
  bulb:
    - don: My own safe. Dinner is cancelled.
    - pip: Your moon, Dusty! It says forty watts.
    - dusty: It looked bigger from the porch. Put it out, kid.
    - pip: I'll stand on the switch. You fly up to the chain.
      after: 18
  moon:
    - pip: Dusty. Look.
    - dusty: Oh. Who left that on?
    - pip: Nobody. That's the moon. Shall I untie you?
    - dusty: No. It's a long way, and I might need a twang.
