# Each section has one list of steps for the spider, then one for the pill bug.
format: 1
sections:
  - seats:
      - - {to: [1.2, 0.4, -37.6], until: arrived, watch: path_gate, between: [1, 1]}
        - {to: [1.5, 0.4, -34], until: [arrived, partner_past], spot: [0, 0, -35]}
        - {to: [1.5, 0.4, -30.5]}
      - - {to: [-1.5, 0.4, -38.5], until: [arrived, partner_near], spot: [1.5, 0.4, -34], spot_within: 1}
        - {to: [-0.5, 0.4, -30.5]}

  - from: path
    seats:
      - - {to: [3.4, 0.4, -27]}
        - {to: [2.6, 0.4, -22], watch: pot_gate, between: [1, 1]}
        - {to: [0.3, 0.4, -19]}
        - {to: [0, 0.4, -16.2], until: [arrived, partner_past], spot: [0, 0, -19]}
        - {to: [0, 1.5, -14.2], tap: jump, hold: jump, until: [arrived, grounded]}
        - {to: [0, 2.6, -12.4], tap: jump, hold: jump, until: [arrived, grounded]}
        - {to: [0, 2.6, -7.6], until: [arrived, partner_near], spot: [-1.3, 0.4, -7.6], spot_within: 0.7}
        - {to: [1.3, 0.4, -7.6], watch: brick_gate, between: [1, 1]}
        - {to: [1.3, 0.4, -2.5]}
      - - {to: [2.6, 0.4, -28], within: 0.7}
        - {to: [2.5, 0.4, -23.4], within: 0.7}
        - {to: [-2.7, 0.4, -22], watch: pot_gate, between: [1, 1]}
        - {to: [-1.6, 0.4, -14.5], until: [arrived, partner_past], spot: [0, 2.2, 0], toward: [0, 1, 0]}
        - {to: [-1.3, 0.4, -7.6], watch: brick_gate, between: [1, 1]}
        - {to: [-1, 0.4, -2.5]}

  - from: pots
    seats:
      - - {to: [0.6, 0.4, 4.2], until: [arrived, partner_past], spot: [0, 0, 4.6]}
        - {watch: cane_gate, between: [1, 1], timeout: 8}
        - {to: [0.8, 0.4, 14.5], timeout: 8}
      - - {to: [0, 0.4, -0.6], until: [arrived, partner_past], spot: [0, 0, 3.6]}
        - {to: [0, 0.4, 3], until: bounced, speed: 3}
        - {to: [0, 0.4, 8.6], watch: cane_gate, between: [1, 1], timeout: 8}
        - {to: [-1, 0.4, 14.5], timeout: 8}

  - from: cane
    seats:
      - - {to: [1.7, 0.4, 18.5], watch: lift, between: [170, 180]}
        - {to: [0, 4, 21.3], seconds: 0.9}
        - {hold: reel, until: [partner_near, partner_grounded], spot: [0, 4, 20.8], spot_within: 1.2}
        - {to: [1, 4, 24]}
      - - {to: [-1.5, 0.4, 15.5], until: [arrived, partner_near], spot: [1.7, 0.4, 18.5], spot_within: 1}
        - {to: [-1.6, 0.4, 18.2], until: [arrived, partner_past], spot: [0, 0, 20.3]}
        - {to: [-0.6, 0.4, 19.5], until: partner_braced}
        - {to: [-0.6, 4, 21], within: 0.9, until: [arrived, grounded]}
        - {to: [-1, 4, 24]}

  - from: bed
    seats:
      - - {to: [5.5, 4, 28], until: [arrived, partner_near], spot: [-0.2, 4, 28], spot_within: 0.8}
        - {to: [5.5, 4.4, 33], until: [arrived, partner_past], spot: [0, 0, 32]}
        - {to: [5.5, 4.8, 38.8], until: [arrived, partner_past], spot: [0, 0, 38.2]}
        - {to: [1, 4, 34], until: past}
        - {to: [0.2, 4, 28], until: [arrived, partner_near], spot: [-5.5, 4, 28], spot_within: 0.8}
        - {to: [0.2, 4.4, 33], until: [arrived, partner_past], spot: [0, 0, 32]}
        - {to: [0.2, 4.8, 38.8], watch: berry_gate, between: [1, 1], timeout: 8}
        - {to: [1, 4.8, 43], tap: jump, hold: jump, until: [arrived, grounded], within: 0.8}
        - {to: [1.5, 4.8, 48]}
      - - {to: [-0.2, 4, 28], until: [arrived, partner_near], spot: [5.5, 4, 28], spot_within: 0.8}
        - {to: [-0.2, 4.4, 33]}
        - {to: [-0.2, 4.8, 38.6], until: [arrived, partner_past], spot: [0, 0, 38.2]}
        - {to: [-0.5, 4, 28]}
        - {to: [-5.5, 4, 28], until: [arrived, partner_near], spot: [0.2, 4, 28], spot_within: 0.8}
        - {to: [-5.5, 4.4, 33]}
        - {to: [-5.5, 4.8, 38.6], watch: berry_gate, between: [1, 1], timeout: 8}
        - {to: [-1.5, 4.8, 43], tap: jump, hold: jump, until: [arrived, grounded], within: 0.8}
        - {to: [-0.5, 4.8, 48]}

  - from: berries
    seats:
      - - {to: [1.8, 4.8, 53], until: past}
        - {to: [0.8, 4.8, 56.1], until: [arrived, partner_past], spot: [0, 0, 56]}
        - {to: [0.8, 3.4, 59], until: [arrived, grounded], within: 1, timeout: 8}
        - {to: [0.5, 3.4, 63]}
      - - {to: [0, 4.8, 50.8], until: [arrived, partner_past], spot: [0, 0, 55]}
        - {to: [0, 4.8, 55], until: bounced, speed: 4}
        - {to: [0, 3.4, 63], timeout: 8}

  - from: wall
    seats:
      - - {to: [2.5, 3.4, 67.5], until: past}
        - {to: [6.5, 3.4, 68], until: [arrived, partner_past], spot: [0, 0, 66]}
        - {to: [6, 3.4, 71.2], until: [arrived, partner_near], spot: [2.5, 3.4, 67.5], spot_within: 1.5}
        - {to: [-3, 3.4, 71.2], watch: stake, between: [1, 1], timeout: 8}
        - {to: [3, 3.4, 66], tap: jump, within: 1}
        - {to: [9, 3.4, 65.7], until: [arrived, partner_near], spot: [9, 3.4, 64.5], spot_within: 1.5, watch: bridge, between: [1, 1]}
        - {to: [10, 3.4, 65.7], watch: gust, between: [1, 1]}
        - {to: [10, 3.4, 65.7], watch: gust, between: [0, 0], seconds: 0.6}
        - {to: [17.5, 3.4, 65.7], until: arrived}
        - {hold: brace, watch: gust, between: [1, 1]}
        - {to: [18, 1, 60], until: airborne, detour: true}
        - {to: [18, 1, 58], seconds: 6, detour: true}
        - {hold: reel, until: grounded, detour: true}
        - {hold: brace, watch: gust, between: [1, 1], detour: true}
        - {hold: brace, watch: gust, between: [0, 0], seconds: 1}
        - {to: [29.5, 3.4, 65.7]}
      - - {to: [2.5, 3.4, 67.5], until: [arrived, partner_past], spot: [0, 0, 70.5]}
        - {to: [-3, 3.4, 67.5], watch: stake, between: [1, 1], timeout: 8, speed: 2}
        - {to: [9, 3.4, 64.6], until: [arrived, partner_near], spot: [9, 3.4, 65.7], spot_within: 1.5, watch: bridge, between: [1, 1]}
        - {to: [10, 3.4, 64.8], until: partner_past, spot: [10.8, 0, 0], toward: [1, 0, 0]}
        - {to: [15, 3.4, 64.8], until: past}
        - {hold: brace, watch: gust, between: [1, 1]}
        - {hold: brace, seconds: 3, detour: true}
        - {hold: brace, until: partner_past, spot: [19, 0, 0], toward: [1, 0, 0]}
        - {to: [29.5, 3.4, 64.8], speed: 8}

  - from: plank
    seats:
      - - {to: [32, 3.4, 66]}
        - {hold: brace, until: [partner_braced, partner_past], spot: [36, 0, 0], toward: [1, 0, 0]}
        - {to: [35.3, 3.4, 66], until: past, seconds: 1}
        - {hold: brace, until: [partner_braced, partner_past], spot: [40, 0, 0], toward: [1, 0, 0]}
        - {to: [39.5, 3.4, 66], until: past, seconds: 1}
        - {hold: brace, until: [partner_braced, partner_past], spot: [44, 0, 0], toward: [1, 0, 0]}
        - {to: [43.7, 3.4, 66], until: past, seconds: 1}
        - {hold: brace, until: [partner_braced, partner_past], spot: [47.8, 0, 0], toward: [1, 0, 0]}
        - {to: [44.2, 3.4, 62], watch: gale_gate, between: [1, 1], timeout: 6}
        - {to: [44.5, 3.4, 61], until: past}
        - {to: [44, 3.4, 55]}
      - - {to: [37.2, 3.4, 66], within: 0.6, seconds: 2}
        - {hold: reel, until: [partner_braced, partner_past], spot: [34.5, 0, 0], toward: [1, 0, 0]}
        - {to: [41.2, 3.4, 66], within: 0.6, seconds: 1.8}
        - {hold: reel, until: [partner_braced, partner_past], spot: [38.7, 0, 0], toward: [1, 0, 0]}
        - {to: [45.4, 3.4, 66], within: 0.6, seconds: 1.8}
        - {hold: reel, until: [partner_braced, partner_past], spot: [42.9, 0, 0], toward: [1, 0, 0]}
        - {to: [48.7, 3.4, 66.3], within: 0.6}
        - {hold: brace, watch: gale_gate, between: [1, 1], timeout: 8}
        - {to: [46, 3.4, 61.5], within: 1}
        - {to: [45.5, 3.4, 55]}

  - from: gale
    seats:
      - - {to: [46, 3.4, 49], until: [arrived, partner_near], spot: [43.8, 3.4, 48.2], spot_within: 1.1}
        - {to: [46, 8, 48.6], tap: jump, hold: jump, within: 0.8, seconds: 0.9}
        - {to: [45, 7.6, 58], until: grounded, detour: true}
        - {to: [46, 3.4, 48.8], detour: true}
        - {to: [46, 8, 48.6], tap: jump, hold: jump, within: 0.8, seconds: 0.9, detour: true}
        - {to: [44, 7.2, 45.6], until: [arrived, grounded]}
        - {hold: reel, until: [partner_near, partner_grounded], spot: [44, 7.2, 46], spot_within: 1.1}
        - {to: [46, 7.2, 43.5]}
      - - {to: [44.1, 3.4, 48.9], seconds: 4.5, detour: true}
        - {to: [43.8, 3.4, 47.5], until: [partner_past, partner_braced], spot: [0, 0, 47], toward: [0, 0, -1]}
        - {to: [44, 7.2, 46], within: 0.9, until: [arrived, grounded]}
        - {to: [44.5, 7.2, 43.5]}

  - from: vent
    seats:
      - - {to: [40.2, 7.2, 42.5], until: past}
        - {to: [40.2, 7.2, 37.6], until: [arrived, partner_past], spot: [0, 0, 42.5], seconds: 1.2}
        - {to: [45, 7.2, 37.6], until: [arrived, partner_past], spot: [44.3, 0, 0], toward: [1, 0, 0]}
        - {to: [47.5, 7.2, 37.6], watch: saucer, between: [1, 1], timeout: 8}
        - {to: [46, 7.2, 37], until: partner_near, spot: [45, 7.2, 40.3], spot_within: 1}
        - {to: [45.5, 12, 37], tap: jump, hold: jump, until: partner_past, spot: [0, 0, 39], toward: [0, 0, -1]}
        - {to: [45.5, 5.9, 18], until: grounded, timeout: 10}
        - {to: [45, 5.9, 16]}
      - - {to: [40.2, 7.2, 43.3], until: [arrived, partner_past], spot: [0, 0, 38.5], toward: [0, 0, -1]}
        - {to: [47.5, 7.2, 43.3], watch: saucer, between: [1, 1], timeout: 8, speed: 4}
        - {to: [45, 7.2, 40.3], until: [arrived, partner_past], spot: [0, 10, 0], toward: [0, 1, 0]}
        - {to: [45, 7.2, 35.8], until: past, speed: 8}
        - {to: [45, 5.9, 19], tap: jump, hold: jump, until: [past], speed: 8}
        - {to: [44, 5.9, 16]}

  - from: glide
    seats:
      - - {to: [46.6, 5.9, 12], until: [arrived, partner_webbed]}
        - {to: [45, 5.9, 12], within: 0.6}
        - {to: [45, 5.9, -2], until: webbed, timeout: 8}
        - {until: [partner_webbed, partner_past], spot: [0, 0, 0], toward: [0, 0, -1], timeout: 8}
        - {seconds: 0.5}
        - {tap: jump, seconds: 0.3}
        - {to: [45, 4, -14], until: webbed, timeout: 8}
        - {until: [partner_grounded, partner_past], spot: [0, 0, -9], toward: [0, 0, -1], timeout: 8}
        - {to: [44, -1.2, -15], tap: jump, until: grounded}
        - {to: [44, -1.2, -15]}
      - - {to: [45, 5.9, 15], until: [arrived, partner_near], spot: [46.6, 5.9, 12], spot_within: 1}
        - {to: [45, 5.9, 2], until: webbed, speed: 4, timeout: 8}
        - {until: [partner_webbed, partner_past], spot: [0, 0, 5], toward: [0, 0, -1], timeout: 8}
        - {seconds: 0.5}
        - {tap: jump, seconds: 0.3}
        - {until: webbed, timeout: 8}
        - {until: [partner_webbed, partner_past], spot: [0, 0, -6], toward: [0, 0, -1], timeout: 8}
        - {seconds: 0.5}
        - {tap: jump, seconds: 0.3}
        - {to: [45.5, -1.2, -15]}

  - from: fence
    seats:
      - - {to: [42.3, -1.2, -20], until: past}
        - {to: [42.3, -1.2, -24.6], watch: hook, between: [10, 180]}
        - {until: hanging, timeout: 5}
        - {to: [24, 7.4, -22], watch: hook, between: [172, 180]}
        - {to: [24.5, 7.4, -15]}
      - - {to: [43.4, -1.2, -19.5], within: 1}
        - {to: [43.6, -1.2, -24], within: 0.8}
        - {to: [47.6, -1.2, -24.6], watch: hook, between: [10, 180]}
        - {until: hanging, timeout: 7}
        - {to: [24, 7.4, -20], watch: hook, between: [172, 180], speed: 3}
        - {to: [22.5, 7.4, -15]}

  - from: line
    seats:
      - - {to: [25.6, 7.4, -8], until: past}
        - {to: [25, 7.4, 0], watch: tap, reading: turns, between: [3.99, 4], timeout: 10}
        - {to: [25, 7.4, -8.5]}
        - {to: [22.8, 7.4, -8.3]}
        - {to: [23.2, 7.4, -2.5], until: past}
        - {to: [25, 7.4, -0.8], until: [arrived, partner_past], spot: [0, 0, -2.2]}
        - {to: [24.6, 8, 3], tap: jump, hold: jump, until: [arrived, grounded, partner_past], spot: [0, 0, 1], within: 0.8, timeout: 5}
        - {to: [23.4, 8.6, 7.8], tap: jump, hold: jump, until: [arrived, grounded, partner_past], spot: [0, 0, 5.8], within: 0.8, timeout: 5}
        - {to: [24.8, 9.2, 12.6], tap: jump, hold: jump, until: [arrived, grounded, partner_past], spot: [0, 0, 10.6], within: 0.8, timeout: 5}
        - {to: [26, 9.8, 17.4], tap: jump, hold: jump, until: [arrived, grounded, partner_past], spot: [0, 0, 15.4], within: 0.8, timeout: 5}
        - {to: [25, 10.4, 22.2], tap: jump, hold: jump, until: [arrived, grounded, partner_past], spot: [0, 0, 20.2], within: 0.8, timeout: 5}
        - {to: [25, 10.9, 26.5], tap: jump, hold: jump, until: [arrived, grounded, partner_past], spot: [0, 0, 24.5], within: 0.8, timeout: 5}
        - {to: [25.5, 10.9, 29]}
      - - {to: [22.6, 7.4, -4.5]}
        - {hold: brace, watch: tap, reading: turns, between: [3.99, 4], timeout: 10}
        - {to: [22.8, 7.4, -4], until: partner_past, spot: [23.5, 0, 0], toward: [-1, 0, 0]}
        - {to: [22, 7.4, -3.8], until: partner_past, spot: [0, 0, -2]}
        - {to: [23.4, 7.4, -1], until: past, speed: 5}
        - {to: [23.6, 8, 1.6], tap: jump, hold: jump, until: [past, grounded], speed: 5, timeout: 5}
        - {to: [23.1, 8, 3.8], until: past, speed: 5, timeout: 5}
        - {to: [22.1, 8.6, 6.4], tap: jump, hold: jump, until: [past, grounded], speed: 5, timeout: 5}
        - {to: [22.5, 8.6, 8.6], until: past, speed: 5, timeout: 5}
        - {to: [23.6, 9.2, 11.2], tap: jump, hold: jump, until: [past, grounded], speed: 5, timeout: 5}
        - {to: [24, 9.2, 13.4], until: past, speed: 5, timeout: 5}
        - {to: [25.1, 9.8, 16], tap: jump, hold: jump, until: [past, grounded], speed: 5, timeout: 5}
        - {to: [24.6, 9.8, 18.2], until: past, speed: 5, timeout: 5}
        - {to: [23.6, 10.4, 20.8], tap: jump, hold: jump, until: [past, grounded], speed: 5, timeout: 5}
        - {to: [23.6, 10.4, 23], until: past, speed: 5, timeout: 5}
        - {to: [23.6, 10.9, 25.6], tap: jump, hold: jump, until: [past, grounded], speed: 5, timeout: 5}
        - {to: [24, 10.9, 29.5]}

  - from: leaves
    seats:
      - - {to: [25.6, 10.9, 34], until: past}
        - {to: [25.45, 10.9, 37.8], until: [arrived, partner_past], spot: [25, 0, 0], toward: [-1, 0, 0]}
        - {to: [24.2, 15.2, 37.8], until: [arrived, grounded], timeout: 8}
        - {hold: reel, until: [partner_near, partner_grounded], spot: [23.8, 15.2, 37.8], spot_within: 1.2}
        - {to: [24, 15.2, 47], until: past}
        - {to: [24.8, 15.2, 50]}
      - - {to: [29.5, 10.9, 34.5], within: 1}
        - {to: [30, 10.9, 37.5], until: [arrived, partner_past], spot: [0, 0, 37]}
        - {to: [26, 10.9, 37.5], until: bounced, speed: 4}
        - {to: [21.5, 11.6, 37.5], until: [arrived, grounded], within: 1, timeout: 8}
        - {hold: reel, until: partner_past, spot: [0, 15, 0], toward: [0, 1, 0], timeout: 8}
        - {to: [22.5, 11.6, 37.5], until: partner_braced, timeout: 8}
        - {to: [24, 15.2, 37.8], until: [arrived, grounded], within: 0.7}
        - {to: [24, 15.2, 49.5], speed: 5}

  - from: trellis
    seats:
      - - {to: [24.3, 15.2, 52.4], within: 0.6}
        - {to: [24.3, 15.2, 55.5], until: [arrived, partner_braced]}
        - {to: [26.5, 15.2, 56], tap: jump, until: partner_past, spot: [0, 0, 40], seconds: 0.6}
        - {to: [25.3, 10, 59], watch: low_gate, between: [1, 1]}
        - {to: [25.3, 13, 67.5], watch: high_gate, between: [1, 1]}
        - {to: [25.3, 10, 72.5], until: [partner_past, partner_braced], spot: [0, 0, 72], detour: true}
        - {to: [15, 10, 72.5], seconds: 1.4, until: hanging, detour: true}
        - {to: [35, 10, 72.5], seconds: 1.4, until: hanging, detour: true}
        - {to: [15, 10, 72.5], seconds: 1.4, until: hanging, detour: true}
        - {to: [35, 10, 72.5], seconds: 1.4, until: hanging, detour: true}
        - {to: [25.3, 10, 75], until: partner_past, spot: [0, 0, 74]}
        - {to: [25.3, 11, 82], until: hanging, seconds: 0.9}
        - {to: [25.3, 11, 68], until: hanging, seconds: 1.3}
        - {to: [25.3, 11, 82], watch: far_gate, between: [1, 1]}
        - {to: [25, 15.2, 84], until: [grounded]}
        - {to: [25, 15.2, 86.5]}
      - - {to: [24, 15.2, 54.5], until: [arrived, partner_past], spot: [0, 0, 55]}
        - {hold: brace, until: partner_past, spot: [0, 11, 0], toward: [0, -1, 0]}
        - {to: [24, 15.2, 59.5], watch: low_gate, between: [1, 1], speed: 4}
        - {to: [24, 15.2, 67.3], speed: 4}
        - {hold: reel, watch: high_gate, between: [1, 1]}
        - {to: [24, 15.2, 72.5], speed: 4, detour: true}
        - {hold: brace, seconds: 6, detour: true}
        - {to: [24, 15.2, 75.5], watch: far_gate, between: [1, 1], speed: 3, seconds: 4.5}
        - {to: [24, 15.2, 81], speed: 4}
        - {hold: reel, until: partner_grounded, timeout: 10}
        - {to: [23.6, 15.2, 86.5]}

  - from: gutter
    seats:
      - - {to: [25.4, 15.2, 96.3]}
        - {to: [22.8, 15.2, 96.3]}
        - {to: [22.5, 15.2, 90.5], watch: tray, between: [176, 180]}
        - {to: [23, 25.2, 94], within: 0.8}
        - {to: [22.8, 25.2, 103]}
      - - {to: [25.4, 15.2, 92.5]}
        - {hold: brace, watch: tray, between: [176, 180]}
        - {to: [25.4, 25.2, 103]}

  - from: winch
    seats:
      - - {to: [25.5, 25.2, 110]}
        - {aim: [24, 31, 114.9], tap: ability, until: web}
        - {to: [25.7, 25.2, 113.6], until: partner_webbed, timeout: 10}
        - {to: [24, 25.2, 112.5]}
        - {to: [24, 25.2, 101], until: launched, timeout: 8}
        - {to: [24, 33.2, 117], until: grounded}
        - {to: [24, 33.2, 116.4]}
        - {hold: reel, until: [partner_near, partner_grounded], spot: [24, 33.2, 115.8], spot_within: 1.2}
        - {to: [25, 33.2, 123]}
      - - {to: [24, 25.2, 110.5], until: [arrived, web, partner_past], aim: [24, 31, 114.9], spot: [0, 0, 112.5]}
        - {to: [24, 31, 114.6], until: webbed, speed: 2, timeout: 8}
        - {until: [partner_braced, partner_past], spot: [0, 0, 115]}
        - {to: [24, 33.2, 116], tap: jump, until: [arrived, grounded], within: 0.9}
        - {to: [23, 33.2, 123]}
