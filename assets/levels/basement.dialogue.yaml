format: 1
speakers:
  pip: {name: Pip, color: orange, portrait: spider}
  dusty: {name: Dusty, color: teal, portrait: moth}
  don: {name: Don Tarantella, color: purple, portrait: don}

conversations:
  sentence:
    - don: Pip. I send you to catch dinner. You bring it back on a leash.
    - pip: His name is Dusty, Don Tarantella! He's seen the moon!
    - dusty: It was a porch light, but thank you.
    - don: Dinner is at eight. Now there are two courses.
    - pip: Dusty? I think we should go and see the moon.
  trunk:
    - dusty: Another wall. This house is mostly walls.
    - pip: "Like on the workbench! I web the pale patch with {spider:ability}, and you fly in."
      after: 20
    - dusty: And you run away until it twangs. I remember. My wings remember.
    - pip: "{moth:jump} gets you out again, once I'm on top."
  duct:
    - pip: No web up there. I'll make one!
    - dusty: "I stick, you swing, and I let go with {moth:jump} as you rise."
      after: 20
    - dusty: "Count me in with {countdown}. I like to know when I'm going to scream."
  pegboard:
    - pip: The next shelf is miles off. Are those skis?
    - dusty: "One push at the top would tip them. It'll take both of us."
      after: 15
    - pip: "If you slip, I hold {spider:reel} and haul. If I slip, you hold {moth:brace} and hope."
  timber:
    - pip: Timber!
    - don: Those were my skis. Four pairs I had to buy.
  blades:
    - don: You like my library? I keep it sharp.
    - dusty: One at a time. Wait between them, and go just behind each swing.
      after: 15
  furnace:
    - pip: It's so warm! And bright!
    - dusty: Don't say bright. Ride it round, hop both pipes, get off at the ledge.
  baseball:
    - dusty: A window. Shut, naturally.
    - pip: A ball, a ramp, and the best slingshot in the house!
    - pip: "Hold {moth:brace} on the chalk cross. I'll pull back into the ring."
      after: 20
  washer:
    - don: My window! Boys, nobody gets up those stairs.
    - dusty: This one's taller. A low web will just post you into the wall.
    - pip: Above the red line, then. I'll stand close, so you can reach.
      after: 25
  line:
    - dusty: No drop this time. A swing will leave you just short.
    - pip: What if a twang works sideways, too?
      after: 25
  stairs:
    - pip: Stairs! Someone has left webs on them.
    - dusty: Someone has left wings in them. After you.
  hanger:
    - don: Come back, Pip. I was joking about the second course.
    - dusty: And the first?
    - pip: Coat hanger! Both of us, together!
  farewell:
    - don: You'll never spin in this basement again!
    - pip: Dusty, look! The moon!
    - dusty: That's the sun, kid. But I'll take it.
    - don: Boys! Fetch me that porch light. He'll come to us.
