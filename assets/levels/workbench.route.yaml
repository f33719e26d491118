# Each section has one list of steps for the spider, then one for the moth.
format: 1
sections:
  - seats:
      - - {to: [2, 0.4, -2], watch: crumb1, between: [1, 1], detour: true}
        - {to: [1, 0.4, 0], seconds: 1.5, detour: true}
        - {to: [1, 0.4, 4.2], until: past}
        - {to: [1, 1.3, 8], hold: jump, until: past}
        - {to: [0.5, 0.4, 15]}
        - {aim: [0, 6, 19.9], tap: ability, until: web}
        - {to: [0, 0.4, 18], until: partner_webbed}
        - {seconds: 0.4}
        - {to: [0, 0.4, 5], until: launched}
        - {to: [0, 7.4, 23], until: grounded}
        - {to: [0, 7.4, 23], until: [arrived, partner_free], timeout: 6}
        - {to: [-0.6, 7.4, 26]}
      - - {to: [2, 5, -2.5], fly: true, detour: true}
        - {to: [4.6, 4.9, -5], fly: true, watch: crumb1, between: [1, 1], detour: true}
        - {to: [1, 5, -3], fly: true, until: past, detour: true}
        - {to: [-1, 0.4, 0], detour: true}
        - {to: [-1, 0.4, 2], until: past}
        - {to: [-1, 2.4, 9], fly: true, until: past}
        - {to: [-1.2, 0.4, 16], until: [arrived, web], aim: [0, 6, 19.9]}
        - {to: [0, 6, 19.5], fly: true, until: webbed}
        - {until: [partner_grounded, partner_near], spot: [0, 7.4, 24], spot_within: 4.5}
        - {tap: jump, hold: jump}
        - {to: [1, 8.6, 19], fly: true, within: 0.8}
        - {to: [1, 8.4, 23], fly: true, until: past}
        - {to: [0.8, 7.4, 26]}

  - from: lid
    seats:
      - - {to: [0, 7.4, 31.2], until: [arrived, partner_webbed]}
        - {to: [0, 7.4, 33], until: past}
        - {to: [0, 3.9, 44], until: grounded, timeout: 8}
        - {to: [-0.6, 3.9, 47]}
      - - {to: [1, 7.4, 30.5]}
        - {to: [0, 11, 37], fly: true, until: webbed}
        - {until: partner_past, spot: [0, 0, 39.2]}
        - {tap: jump, hold: jump}
        - {to: [0.8, 5, 44], fly: true, until: past}
        - {to: [0.8, 3.9, 47]}

  - from: shelf
    seats:
      - - {to: [-6.2, 3.9, 47], detour: true}
        - {hold: brace, watch: crumb2, between: [1, 1], detour: true}
        - {hold: brace, until: partner_grounded, detour: true}
        - {to: [-0.6, 3.9, 48], detour: true}
        - {to: [-0.6, 3.9, 53.4], until: [arrived, partner_past], spot: [0, 0, 51]}
        - {watch: blade, reading: cycle, between: [135, 165]}
        - {to: [-0.6, 3.9, 57.5], until: [arrived, partner_past], spot: [0, 0, 56]}
        - {to: [-0.6, 3.9, 62]}
      - - {to: [-5, 3.9, 48.5], until: [arrived, partner_braced], detour: true}
        - {to: [-8.5, 5, 47.5], fly: true, until: past, detour: true}
        - {to: [-11.4, 2.8, 47], fly: true, watch: crumb2, between: [1, 1], detour: true}
        - {to: [-8, 5.4, 48], fly: true, detour: true}
        - {to: [-4, 5, 48.5], fly: true, until: past, detour: true}
        - {to: [0.6, 3.9, 48.5], detour: true}
        - {to: [0.6, 3.9, 53.4], until: [arrived, partner_past], spot: [0, 0, 51]}
        - {watch: blade, reading: cycle, between: [135, 165]}
        - {to: [0.6, 3.9, 57.5], until: [arrived, partner_past], spot: [0, 0, 56]}
        - {to: [0.6, 3.9, 62]}

  - from: pot
    seats:
      - - {to: [-3.6, 3.9, 65.3], until: [arrived, partner_near], spot: [-2.4, 3.9, 65.3], spot_within: 1}
        - {watch: ride, between: [256, 262]}
        - {on: ride, to: [-0.8, 0.65, 0], tap: jump, hold: jump, until: riding, timeout: 4}
        - {on: ride, to: [-0.8, 0.65, 0], watch: ride, between: [349, 355]}
        - {on: ride, to: [-0.8, 0.65, 0.3], tap: jump, hold: jump, seconds: 0.4, until: riding, timeout: 4}
        - {on: ride, to: [1, 0.65, -0.4], watch: ride, between: [80, 100]}
        - {to: [-3, 3.8, 88], tap: jump, hold: jump, until: past}
        - {to: [-2, 3.8, 95]}
      - - {to: [-2.4, 3.9, 65.3], until: [arrived, partner_near], spot: [-3.6, 3.9, 65.3], spot_within: 1}
        - {watch: ride, between: [262, 268]}
        - {to: [-3, 6.5, 72.5], fly: true, watch: crumb3, between: [1, 1], detour: true}
        - {on: ride, to: [1, 1.4, 0], fly: true, within: 0.8}
        - {on: ride, to: [1, 0.65, 0], watch: ride, between: [335, 345]}
        - {on: ride, to: [1, 2.6, 0], fly: true, watch: ride, between: [15, 30]}
        - {on: ride, to: [2, 0.65, 0.4], watch: ride, between: [78, 100]}
        - {to: [-1.5, 5, 88], fly: true, until: past}
        - {to: [0, 3.8, 95]}
