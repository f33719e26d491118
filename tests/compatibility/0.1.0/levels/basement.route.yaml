# Each section has one list of steps for the spider, then one for the moth.
format: 1
sections:
  - seats:
      - - {to: [0.5, 0.4, 15]}
        - {aim: [0, 6.5, 19.9], tap: ability, until: web}
        - {to: [0, 0.4, 18.6], until: partner_webbed, timeout: 8}
        - {seconds: 0.4}
        - {to: [0, 0.4, 5], until: launched, timeout: 8}
        - {to: [0, 8.4, 23], until: grounded}
        - {to: [0, 8.4, 23], until: [arrived, partner_free], timeout: 5}
        - {to: [0.6, 8.4, 27]}
      - - {to: [-1.2, 0.4, 16], until: [arrived, web], aim: [0, 6.5, 19.9]}
        - {to: [0, 6.5, 19.5], fly: true, until: webbed}
        - {until: [partner_grounded, partner_near], spot: [0, 8.4, 24], spot_within: 4.5}
        - {tap: jump, hold: jump}
        - {to: [-1, 9.6, 19], fly: true, within: 0.8}
        - {to: [-1, 9.4, 23], fly: true, until: past}
        - {to: [-0.8, 8.4, 27]}

  - from: trunk
    seats:
      - - {to: [0, 8.4, 32.6]}
        - {aim: [0, 11.8, 38.4], tap: ability, until: web}
        - {to: [0, 8.4, 33.5], until: [arrived, partner_webbed], timeout: 8}
        - {to: [0, 8.4, 35], until: past}
        - {to: [0, 4.9, 46], until: grounded, timeout: 8}
        - {to: [0.6, 4.9, 48]}
      - - {to: [-1.2, 8.4, 32.4], until: [arrived, web], aim: [0, 11.8, 38.4]}
        - {to: [0, 11.8, 38], fly: true, until: webbed}
        - {until: partner_past, spot: [0, 0, 41.4]}
        - {tap: jump, hold: jump}
        - {to: [-0.8, 6, 46], fly: true, until: past}
        - {to: [-0.8, 4.9, 48]}

  - from: pegboard
    seats:
      - - {to: [4.5, 4.9, 51.6], until: [arrived, partner_near], spot: [3, 4.9, 50], spot_within: 3}
        - {to: [4.5, 6, 54.4], tap: jump, hold: jump, until: [arrived, grounded], timeout: 6}
        - {to: [4.5, 7.1, 57.6], tap: jump, hold: jump, until: [arrived, grounded], timeout: 6}
        - {to: [4.5, 8.2, 60.8], tap: jump, hold: jump, until: [arrived, grounded], timeout: 6}
        - {to: [4.5, 9.3, 64], tap: jump, hold: jump, until: [arrived, grounded], timeout: 6}
        - {to: [4.5, 10.4, 67.2], tap: jump, hold: jump, until: [arrived, grounded], timeout: 6}
        - {to: [3.6, 11.5, 70.6], tap: jump, hold: jump, until: [arrived, grounded], timeout: 6}
        - {watch: skis, between: [1, 1]}
        - {to: [-0.4, 4.9, 70], until: [arrived, grounded]}
        - {to: [-0.3, 4.9, 72.6]}
        - {to: [-0.3, 4.9, 93]}
      - - {to: [2.6, 4.9, 50], until: [arrived, partner_past], spot: [0, 0, 53]}
        - {to: [2.8, 8, 55], fly: true, until: [arrived, partner_past], spot: [0, 0, 57], within: 1}
        - {to: [2.8, 10, 61], fly: true, until: [arrived, partner_past], spot: [0, 0, 63], within: 1}
        - {to: [2.6, 12.4, 67], fly: true, until: [arrived, partner_past], spot: [0, 0, 67], within: 1}
        - {to: [2.2, 12.2, 71], fly: true}
        - {watch: skis, between: [1, 1]}
        - {to: [-1.6, 4.9, 71], until: [arrived, grounded, partner_near], spot: [-0.4, 4.9, 71], spot_within: 3}
        - {to: [-1.4, 4.9, 72.6]}
        - {to: [-1.4, 4.9, 93]}

  - from: books
    seats:
      - - {to: [0.6, 4.9, 99.6], until: [arrived, partner_past], spot: [0, 0, 98]}
        - {watch: first, reading: cycle, between: [135, 155]}
        - {to: [0.6, 4.9, 105.6], until: [arrived, partner_past], spot: [0, 0, 104]}
        - {watch: second, reading: cycle, between: [135, 155]}
        - {to: [0.6, 4.9, 111.6], until: [arrived, partner_past], spot: [0, 0, 110]}
        - {watch: third, reading: cycle, between: [125, 145]}
        - {to: [0.6, 4.9, 117.6], until: [arrived, partner_past], spot: [0, 0, 116]}
        - {watch: fourth, reading: cycle, between: [120, 140]}
        - {to: [0.6, 4.9, 123], until: [arrived, partner_past], spot: [0, 0, 120]}
        - {to: [0, 4.9, 126]}
      - - {to: [-0.6, 4.9, 99.6], until: [arrived, partner_past], spot: [0, 0, 98]}
        - {watch: first, reading: cycle, between: [135, 155]}
        - {to: [-0.6, 4.9, 105.6], until: [arrived, partner_past], spot: [0, 0, 104]}
        - {watch: second, reading: cycle, between: [135, 155]}
        - {to: [-0.6, 4.9, 111.6], until: [arrived, partner_past], spot: [0, 0, 110]}
        - {watch: third, reading: cycle, between: [125, 145]}
        - {to: [-0.6, 4.9, 117.6], until: [arrived, partner_past], spot: [0, 0, 116]}
        - {watch: fourth, reading: cycle, between: [120, 140]}
        - {to: [-0.6, 4.9, 123], until: [arrived, partner_past], spot: [0, 0, 120]}
        - {to: [-2, 4.9, 127]}

  - from: furnace
    seats:
      - - {to: [-3.6, 4.9, 129.3], until: [arrived, partner_near], spot: [-2.4, 4.9, 129.3], spot_within: 1}
        - {watch: carousel, between: [256, 262]}
        - {on: carousel, to: [0, 0.65, 0], tap: jump, hold: jump, until: riding, timeout: 4}
        - {on: carousel, to: [-0.4, 0.65, 0], watch: carousel, between: [348, 355]}
        - {on: carousel, to: [-0.4, 0.65, 0.3], tap: jump, hold: jump, seconds: 0.4, until: riding, timeout: 4}
        - {on: carousel, to: [-0.4, 0.65, 0], watch: carousel, between: [78, 85]}
        - {on: carousel, to: [-0.4, 0.65, 0.3], tap: jump, hold: jump, seconds: 0.4, until: riding, timeout: 4}
        - {on: carousel, to: [1, 0.65, -0.4], watch: carousel, between: [168, 190]}
        - {to: [-15, 4.8, 140], tap: jump, hold: jump, until: past}
        - {to: [-17, 4.8, 140]}
      - - {to: [-2.4, 4.9, 129.3], until: [arrived, partner_near], spot: [-3.6, 4.9, 129.3], spot_within: 1}
        - {watch: carousel, between: [256, 264]}
        - {on: carousel, to: [1.6, 1.4, 0], fly: true, within: 0.6}
        - {on: carousel, to: [1.4, 0.65, 0], watch: carousel, between: [335, 345]}
        - {on: carousel, to: [1.4, 2.6, 0], fly: true, watch: carousel, between: [15, 30]}
        - {on: carousel, to: [1.4, 0.65, 0], watch: carousel, between: [65, 75]}
        - {on: carousel, to: [1.4, 2.6, 0], fly: true, watch: carousel, between: [105, 120]}
        - {on: carousel, to: [2, 0.65, 0.4], watch: carousel, between: [165, 190]}
        - {to: [-15, 6, 141.5], fly: true, until: past}
        - {to: [-17, 4.8, 141.6]}

  - from: ledge
    seats:
      - - {to: [-24, 4.8, 140], until: [partner_braced, partner_near], spot: [-28, 4.8, 141]}
        - {to: [-10, 4.8, 141], until: launched, timeout: 8}
        - {until: grounded, seconds: 0.2}
        - {to: [-33.4, 4.8, 137.5], watch: plank, between: [1, 1], until: arrived, timeout: 10}
        - {to: [-33.4, 4.8, 116]}
      - - {to: [-28, 4.8, 141]}
        - {hold: brace, until: partner_launched}
        - {hold: brace, watch: window, between: [1, 1], seconds: 1}
        - {to: [-34.6, 4.8, 138.5], watch: plank, between: [1, 1], until: arrived, timeout: 10}
        - {to: [-34.6, 4.8, 116]}

  - from: washer
    seats:
      - - {to: [-34, 4.8, 103.5]}
        - {aim: [-34, 11.3, 100.1], tap: ability, until: web}
        - {to: [-34, 4.8, 100.6], until: partner_webbed, timeout: 8}
        - {to: [-34, 4.8, 115], until: launched, timeout: 8}
        - {to: [-34, 14.6, 97], until: grounded}
        - {to: [-34, 14.6, 97], until: [arrived, partner_free], timeout: 5}
        - {to: [-33.4, 14.6, 93]}
      - - {to: [-35.2, 4.8, 102.5], until: [arrived, web], aim: [-34, 11.3, 100.1]}
        - {to: [-34, 11.3, 100.5], fly: true, until: webbed}
        - {until: [partner_grounded, partner_near], spot: [-34, 14.6, 96], spot_within: 4.5}
        - {tap: jump, hold: jump}
        - {to: [-35, 15.8, 101], fly: true, within: 0.8}
        - {to: [-35, 15.6, 97], fly: true, until: past}
        - {to: [-34.8, 14.6, 93]}

  - from: lid
    seats:
      - - {to: [-34, 14.6, 87.4]}
        - {aim: [-34, 17.6, 80.65], tap: ability, until: web}
        - {to: [-34, 14.6, 86.4], until: [arrived, partner_webbed], timeout: 8}
        - {to: [-34, 14.6, 99], until: launched, timeout: 8}
        - {to: [-34, 14.6, 72], until: grounded, timeout: 8}
        - {to: [-33.4, 14.6, 70], until: [arrived, grounded], timeout: 6}
      - - {to: [-35.2, 14.6, 87.4], until: [arrived, web], aim: [-34, 17.6, 80.65]}
        - {to: [-34, 17.6, 81], fly: true, until: webbed}
        - {until: [partner_past, partner_grounded], spot: [0, 0, 75.5], toward: [0, 0, -1]}
        - {tap: jump, hold: jump}
        - {to: [-34.8, 15.8, 73], fly: true, until: past}
        - {to: [-34.8, 14.6, 70]}

  - from: stairs
    seats:
      - - {to: [-33.6, 14.6, 63.5], until: partner_webbed}
        - {to: [-34, 14.6, 74], until: launched, timeout: 8}
        - {to: [-34, 19.6, 56], until: grounded}
        - {to: [-34, 19.6, 56], until: [arrived, partner_free], timeout: 5}
        - {to: [-36, 19.6, 50], until: [arrived, partner_webbed]}
        - {to: [-36.5, 19.6, 59.5], until: launched, timeout: 8}
        - {to: [-36, 25.6, 43], until: grounded}
        - {to: [-36, 25.6, 43], until: [arrived, partner_free], timeout: 5}
        - {to: [-34, 25.6, 39]}
        - {aim: [-34, 31, 34.1], tap: ability, until: web}
        - {to: [-34, 25.6, 35.6], until: partner_webbed, timeout: 8}
        - {seconds: 0.4}
        - {to: [-34, 25.6, 46.5], until: launched, timeout: 8}
        - {to: [-34, 32.6, 31], until: grounded}
        - {to: [-34, 32.6, 31], until: [arrived, partner_free], timeout: 5}
        - {to: [-34, 32.6, 27]}
      - - {to: [-34.8, 14.6, 64]}
        - {to: [-34.4, 19, 63], fly: true}
        - {to: [-34, 18.8, 60.6], fly: true, until: webbed}
        - {until: [partner_grounded, partner_near], spot: [-34, 19.6, 56], spot_within: 4.2}
        - {tap: jump, hold: jump}
        - {to: [-35.5, 21, 58], fly: true, until: past}
        - {to: [-36.5, 24.6, 50], fly: true}
        - {to: [-36.5, 24.4, 47.6], fly: true, until: webbed}
        - {until: [partner_grounded, partner_near], spot: [-36, 25.6, 43], spot_within: 4.2}
        - {tap: jump, hold: jump}
        - {to: [-37, 27, 48], fly: true, within: 0.8}
        - {to: [-37, 27, 44], fly: true, until: past}
        - {to: [-35.2, 25.6, 38], until: [arrived, web], aim: [-34, 31, 34.1]}
        - {to: [-34, 31, 34.5], fly: true, until: webbed}
        - {until: [partner_grounded, partner_near], spot: [-34, 32.6, 30], spot_within: 4.2}
        - {tap: jump, hold: jump}
        - {to: [-35, 33.8, 35], fly: true, within: 0.8}
        - {to: [-35, 33.6, 31], fly: true, until: past}
        - {to: [-35, 32.6, 28]}

  - from: landing
    seats:
      - - {to: [-46.4, 32.6, 28.5], until: carried}
        - {until: grounded, seconds: 10, timeout: 16}
      - - {to: [-47.6, 32.6, 28.5], until: carried}
        - {until: grounded, seconds: 10, timeout: 16}
