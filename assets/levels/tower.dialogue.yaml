format: 1
speakers:
  stoker: {name: The Stoker, color: red, portrait: stoker}

conversations:
  hearth:
    - stoker: So you want to see the roof. It's straight up, and the long way round.
    - stoker: No flying in this draught, and no crawling on my soot. Use the ledges.
    - stoker: If one of you slips, the rest brace. Whoever dangles reels in, and climbs back.
  bellows:
    - stoker: The bellows throw you higher than your rope is long. Think about that.
    - stoker: "Bounce together, or not at all. {countdown} counts you in."
      after: 15
  hooks:
    - stoker: I hang my pots on those. They aren't fussy about what they lift.
    - stoker: One yellow spot each, in the order that you're tied. Then just dangle.
      after: 18
  ladle:
    - stoker: The ladle takes one, and it wants somebody left behind on the plate.
    - stoker: Whoever's up there holds {brace} at the edge. The next in line runs away until the rope twangs.
      after: 25
  soot:
    - stoker: That's not stone. That's forty years of not being swept. Don't loiter.
  jack:
    - stoker: My smoke jack. Wind it up and a plank comes out, for a while.
    - stoker: Take the rope round the post. One holds {brace}, and the other pulls.
      after: 18
  flues:
    - stoker: Mind the jets. I'd mind them for the rope's sake, too.
  bell:
    - stoker: Ring for the dumb waiter. The bell is just below you, on the side with no floor.
    - stoker: One holds {brace} near the edge, and the next steps off. Then {reel} climbs back.
      after: 20
  dampers:
    - stoker: Two dampers, and they only meet for a moment. All change.
  boys:
    - stoker: One of the Don's. Nobody has told him that it's over, and he has the key to the plank.
    - stoker: A tight rope across his path would break the news.
      after: 18
  belts:
    - stoker: The sweep left his belts running. He left his boot, too.
  cowl:
    - stoker: Last one. Under that lid is the best spring in the house.
    - stoker: Wind the post, and then everybody on to the lid. Steer for the flag once you're out.
      after: 20
  roof:
    - stoker: That's the roof. Now do it without the candles, and then we'll talk.
