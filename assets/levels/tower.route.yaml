# It serves any team. Where the seats differ, the first leads and the second is its anchor.
format: 1
sections:
  - everyone:
      - {to: [14, 0.4, -11.7], spread: [1.3, 0, 0], until: past, speed: 5}
      - {to: [14, 1.3, -8.5], spread: [1.3, 0, 0], tap: jump, hold: jump, until: [grounded, past], speed: 5, timeout: 6}
      - {to: [14, 1.3, -6.7], spread: [1.3, 0, 0], until: past, speed: 5}
      - {to: [14, 2.2, -3.5], spread: [1.3, 0, 0], tap: jump, hold: jump, until: [grounded, past], speed: 5, timeout: 6}
      - {to: [14, 2.2, -1.7], spread: [1.3, 0, 0], until: past, speed: 5}
      - {to: [14, 3.1, 1.5], spread: [1.3, 0, 0], tap: jump, hold: jump, until: [grounded, past], speed: 5, timeout: 6}
      - {to: [14, 3.1, 3.3], spread: [1.3, 0, 0], until: past, speed: 5}
      - {to: [14, 4, 6.5], spread: [1.3, 0, 0], tap: jump, hold: jump, until: [grounded, past], speed: 5, timeout: 6}
      - {to: [14, 4, 8.3], spread: [1.3, 0, 0], until: past, speed: 5}
      - {to: [14, 4.9, 11.5], spread: [1.3, 0, 0], tap: jump, hold: jump, until: [grounded, past], speed: 5, timeout: 6}
      - {to: [14, 4.9, 13], spread: [1.3, 0, 0], within: 1.2, timeout: 8}

  - from: bellows
    everyone:
      - {to: [14, 4.9, 14], spread: [0, 0, 1.6], until: team_near, spot_within: 0.9}
      - {to: [6, 4.9, 14], spread: [0, 0, 1.6], until: bounced}
      - {to: [0, 9.1, 14], spread: [0, 0, 1.6], until: team_near, spot_within: 1}
      - {to: [-8, 9.1, 14], spread: [0, 0, 1.6], until: bounced}
      - {to: [-13, 13.3, 14], spread: [0, 0, 1.3], within: 1.2, timeout: 8}

  - from: hooks
    seats:
      - - {to: [-11, 13.3, 12], within: 0.8}
        - {to: [-11, 13.3, 4], watch: hook, between: [12, 180], speed: 4}
        - {watch: hook, between: [70, 180]}
        - {to: [-11, 19.3, -14], watch: hook, between: [178, 180], speed: 2}
      - - {to: [-13, 13.3, 12], within: 0.8}
        - {to: [-13, 13.3, 4], watch: hook, between: [12, 180], speed: 4}
        - {watch: hook, between: [70, 180]}
        - {to: [-13, 19.3, -14], watch: hook, between: [178, 180], speed: 2}
      - - {to: [-15, 13.3, 12], within: 0.8}
        - {to: [-15, 13.3, 4], watch: hook, between: [12, 180], speed: 4}
        - {watch: hook, between: [70, 180]}
        - {to: [-15, 19.3, -14], watch: hook, between: [178, 180], speed: 2}
      - - {to: [-17, 13.3, 12], within: 0.8}
        - {to: [-17, 13.3, 4], watch: hook, between: [12, 180], speed: 4}
        - {watch: hook, between: [70, 180]}
        - {to: [-17, 19.3, -14], watch: hook, between: [178, 180], speed: 2}

  - from: ladle
    seats:
      - - {to: [0.6, 19.3, -11.6], watch: scoop, between: [176, 180]}
        - {to: [2.7, 23.7, -14], speed: 3}
        - {hold: brace, until: [partner_grounded, partner_past], spot: [3.5, 18.9, -14], toward: [1, 0, 0], timeout: 10}
        - {to: [13, 23.7, -12.5], within: 1.2}
      - - {to: [-3.4, 19.3, -14.2], until: [arrived, partner_past], spot: [0, 18.9, -14], toward: [1, 0, 0], within: 0.7}
        - {to: [-0.2, 19.3, -14.2], watch: scoop, between: [176, 180], speed: 3}
        - {to: [-0.2, 19.3, -14.2], until: [partner_braced]}
        - {to: [-10, 19.3, -14], until: launched, timeout: 8}
        - {to: [10, 23.7, -13.9], until: grounded}
        - {to: [13, 23.7, -13.9], within: 1.2}
      - - {to: [-3.4, 19.3, -15.4], until: [arrived, partner_past], spot: [-1.6, 18.9, -14], toward: [1, 0, 0], within: 0.7}
        - {to: [-0.2, 19.3, -15.4], watch: scoop, between: [176, 180], speed: 3}
        - {to: [-0.2, 19.3, -15.4], until: partner_past, spot: [-1.5, 18.9, -14], toward: [-1, 0, 0]}
        - {to: [-4.4, 19.3, -15.1], until: launched, timeout: 8}
        - {to: [10, 23.7, -15.1], until: grounded}
        - {to: [13, 23.7, -15.1], within: 1.2}
      - - {to: [-3.4, 19.3, -16.6], until: [arrived, partner_past], spot: [-1.6, 18.9, -14], toward: [1, 0, 0], within: 0.7}
        - {to: [-0.2, 19.3, -16.6], watch: scoop, between: [176, 180], speed: 3}
        - {to: [-0.2, 19.3, -16.6], until: partner_past, spot: [-1.5, 18.9, -14], toward: [-1, 0, 0]}
        - {to: [-4.4, 19.3, -16.3], until: launched, timeout: 8}
        - {to: [10, 23.7, -16.3], until: grounded}
        - {to: [13, 23.7, -16.3], within: 1.2}

  - from: soot
    everyone:
      - {to: [14, 23.7, -14], spread: [1.3, 0, 0], until: team_near, spot_within: 0.9}
      - {to: [14, 23.7, -11.7], spread: [1.3, 0, 0], until: past, speed: 5}
      - {to: [14, 24.4, -8.2], spread: [1.3, 0, 0], tap: jump, hold: jump, until: [grounded, past], speed: 5, timeout: 6}
      - {to: [14, 24.4, -6.8], spread: [1.3, 0, 0], until: past, speed: 5}
      - {to: [14, 25.1, -3.3], spread: [1.3, 0, 0], tap: jump, hold: jump, until: [grounded, past], speed: 5, timeout: 6}
      - {to: [14, 25.1, -1.9], spread: [1.3, 0, 0], until: past, speed: 5}
      - {to: [14, 25.8, 1.6], spread: [1.3, 0, 0], tap: jump, hold: jump, until: [grounded, past], speed: 5, timeout: 6}
      - {to: [14, 25.8, 3], spread: [1.3, 0, 0], until: past, speed: 5}
      - {to: [14, 26.5, 6.5], spread: [1.3, 0, 0], tap: jump, hold: jump, until: [grounded, past], speed: 5, timeout: 6}
      - {to: [14, 26.5, 7.9], spread: [1.3, 0, 0], until: past, speed: 5}
      - {to: [14, 27.2, 11.4], spread: [1.3, 0, 0], tap: jump, hold: jump, until: [grounded, past], speed: 5, timeout: 6}
      - {to: [14, 27.2, 13], spread: [1.3, 0, 0], within: 1.2, timeout: 8}

  - from: jack
    seats:
      - - {to: [9.5, 27.2, 13.6], within: 0.7}
        - {to: [5.8, 27.2, 13.8], until: [arrived, partner_braced], speed: 3}
        - {to: [5.7, 27.2, 11.3], speed: 3}
        - {to: [13, 27.2, 11.3], watch: winder, reading: done, between: [1, 1], timeout: 10, speed: 2}
        - {to: [5.4, 27.2, 11.3], speed: 3}
        - {to: [4.4, 27.2, 12.4], until: arrived, watch: spit, between: [175, 180]}
        - {to: [-13, 31.2, 12.4], within: 1.2, timeout: 8}
      - - {to: [9, 27.2, 14.7], speed: 4}
        - {hold: brace, watch: winder, reading: done, between: [1, 1], timeout: 10}
        - {to: [5, 27.2, 14.3], until: [arrived, partner_past], spot: [6, 26.8, 14], toward: [-1, 0, 0]}
        - {to: [4.4, 27.2, 13.7], watch: spit, between: [175, 180]}
        - {to: [-13, 31.2, 13.7], within: 1.2, timeout: 8}
      - - {to: [9.5, 27.2, 15.9], watch: winder, reading: done, between: [1, 1], timeout: 10}
        - {to: [4.4, 27.2, 15], watch: spit, between: [175, 180]}
        - {to: [-13, 31.2, 15], within: 1.2, timeout: 8}
      - - {to: [10, 27.2, 17], watch: winder, reading: done, between: [1, 1], timeout: 10}
        - {to: [4.4, 27.2, 16.2], watch: spit, between: [175, 180]}
        - {to: [-13, 31.2, 16.2], within: 1.2, timeout: 8}

  - from: flues
    everyone:
      - {to: [-14, 31.2, 14], spread: [-1.1, 0, 0], until: team_near, spot_within: 0.9}
      - {to: [-14, 31.2, 10], spread: [-1, 0, 0], until: team_near, spot_within: 0.8}
      - {to: [-14, 31.2, 10], spread: [-1, 0, 0], watch: jet1, reading: phase, between: [90, 175]}
      - {to: [-14, 31.2, 10], spread: [-1, 0, 0], watch: jet1, reading: phase, between: [190, 215]}
      - {to: [-14, 32.7, 0], spread: [-1, 0, 0], until: team_near, spot_within: 0.8}
      - {to: [-14, 32.7, 0], spread: [-1, 0, 0], watch: jet2, reading: phase, between: [90, 175]}
      - {to: [-14, 32.7, 0], spread: [-1, 0, 0], watch: jet2, reading: phase, between: [190, 215]}
      - {to: [-14, 34.2, -13], spread: [-1, 0, 0], within: 1.2}

  - from: bell
    seats:
      - - {to: [-10, 34.2, -11], until: [arrived, partner_braced], speed: 3}
        - {to: [-10, 34.2, -9], tap: jump, watch: waiter, between: [1, 300], speed: 2, timeout: 6}
        - {hold: reel, until: [grounded, braced], timeout: 6}
        - {to: [-7.4, 34.2, -11.8], watch: waiter, between: [160, 176]}
        - {to: [-3.2, 34.2, -11.8], within: 0.8, timeout: 3}
        - {on: waiter, to: [0, 0.6, 2.2], watch: waiter, between: [340, 356]}
        - {to: [13, 40.2, -11.8], within: 1.2}
      - - {to: [-11.1, 34.2, -11.6], within: 0.6, speed: 4}
        - {hold: brace, watch: waiter, between: [1, 300]}
        - {hold: brace, until: [partner_braced, partner_past], spot: [-14, 33.8, -10.3], toward: [0, 0, -1]}
        - {to: [-7.4, 34.2, -13.2], watch: waiter, between: [160, 176]}
        - {to: [-3.2, 34.2, -13.2], within: 0.8, timeout: 3}
        - {on: waiter, to: [0, 0.6, 0.8], watch: waiter, between: [340, 356]}
        - {to: [13, 40.2, -13.2], within: 1.2}
      - - {to: [-7.4, 34.2, -14.6], watch: waiter, between: [160, 176]}
        - {to: [-3.2, 34.2, -14.6], within: 0.8, timeout: 3}
        - {on: waiter, to: [0, 0.6, -0.6], watch: waiter, between: [340, 356]}
        - {to: [13, 40.2, -14.6], within: 1.2}
      - - {to: [-7.4, 34.2, -16], watch: waiter, between: [160, 176]}
        - {to: [-3.2, 34.2, -16], within: 0.8, timeout: 3}
        - {on: waiter, to: [0, 0.6, -2], watch: waiter, between: [340, 356]}
        - {to: [13, 40.2, -16], within: 1.2}

  - from: dampers
    everyone:
      - {to: [14, 40.2, -12], spread: [1.3, 0, 0], until: team_near, spot_within: 0.9}
      - {to: [14, 40.2, -11.4], spread: [1.3, 0, 0], watch: low, between: [200, 330]}
      - {to: [14, 40.2, -11.4], spread: [1.3, 0, 0], watch: low, between: [338, 352]}
      - {on: low, to: [0, 0.6, 1.4], spread: [1.3, 0, 0], watch: low, between: [163, 177]}
      - {on: high, to: [0, 0.6, 1.4], spread: [1.3, 0, 0], watch: low, between: [345, 358]}
      - {to: [14, 48.2, 13], spread: [1.3, 0, 0], within: 1.2, timeout: 8}

  - from: boys
    seats:
      - - {to: [11, 48.2, 10.7], speed: 4}
        - {to: [7, 48.2, 10.7], watch: lookout, reading: down, between: [1, 1], timeout: 12, speed: 3}
        - {to: [3.4, 48.2, 11.8], watch: board, between: [175, 180], within: 0.8}
        - {to: [-13, 51.4, 11.8], within: 1.2, timeout: 8}
      - - {to: [10.6, 48.2, 16.4], speed: 4}
        - {to: [7, 48.2, 16.4], watch: lookout, reading: down, between: [1, 1], timeout: 12, speed: 3}
        - {to: [3.4, 48.2, 14.8], watch: board, between: [175, 180], within: 0.8}
        - {to: [-13, 51.4, 14.8], within: 1.2, timeout: 8}
      - - {to: [12, 48.2, 16.4], watch: lookout, reading: down, between: [1, 1], timeout: 12}
        - {to: [3.4, 48.2, 15.7], watch: board, between: [175, 180], within: 0.8}
        - {to: [-13, 51.4, 15.7], within: 1.2, timeout: 8}
      - - {to: [13.4, 48.2, 17], watch: lookout, reading: down, between: [1, 1], timeout: 12}
        - {to: [3.4, 48.2, 16.6], watch: board, between: [175, 180], within: 0.8}
        - {to: [-13, 51.4, 16.6], within: 1.2, timeout: 8}

  - from: belts
    everyone:
      - {to: [-14, 51.4, 14], spread: [-1.1, 0, 0], until: team_near, spot_within: 0.9}
      - {to: [-14, 51.4, 11.7], spread: [-1.1, 0, 0], until: past, speed: 5}
      - {to: [-14, 52.1, 8.2], spread: [-1.1, 0, 0], tap: jump, hold: jump, until: [grounded, past], speed: 5, timeout: 6}
      - {to: [-14, 52.1, 6.8], spread: [-1.1, 0, 0], until: past, speed: 5}
      - {to: [-14, 52.8, 3.3], spread: [-1.1, 0, 0], tap: jump, hold: jump, until: [grounded, past], speed: 5, timeout: 6}
      - {to: [-14, 52.8, 1.9], spread: [-1.1, 0, 0], until: past, speed: 5}
      - {to: [-14, 53.5, -1.6], spread: [-1.1, 0, 0], tap: jump, hold: jump, until: [grounded, past], speed: 5, timeout: 6}
      - {to: [-14, 53.5, -3], spread: [-1.1, 0, 0], until: past, speed: 5}
      - {to: [-14, 54.2, -6.5], spread: [-1.1, 0, 0], tap: jump, hold: jump, until: [grounded, past], speed: 5, timeout: 6}
      - {to: [-14, 54.2, -7.9], spread: [-1.1, 0, 0], until: past, speed: 5}
      - {to: [-14, 54.9, -11.4], spread: [-1.1, 0, 0], tap: jump, hold: jump, until: [grounded, past], speed: 5, timeout: 6}
      - {to: [-14, 54.9, -13], spread: [-1.3, 0, 0], within: 1.2, timeout: 8}

  - from: cowl
    seats:
      - - {to: [-10.5, 54.9, -13.6], within: 0.7}
        - {to: [-6.8, 54.9, -13.8], until: [arrived, partner_braced], speed: 3}
        - {to: [-6.7, 54.9, -11.3], speed: 3}
        - {to: [-14, 54.9, -11.3], watch: crank, reading: done, between: [1, 1], timeout: 10, speed: 2}
        - {to: [-6.2, 54.9, -11.3], speed: 3}
        - {to: [-0.5, 54.9, -12.4], until: bounced, speed: 4, timeout: 8}
        - {to: [-0.5, 72.9, -12.4], until: partner_past, spot: [0, 69.5, 0], toward: [0, 1, 0], timeout: 4}
        - {to: [8, 72.9, -12.4], until: [arrived, grounded], within: 1.5, timeout: 6}
        - {to: [13, 72.9, -12.4]}
      - - {to: [-10, 54.9, -14.7], speed: 4}
        - {hold: brace, watch: crank, reading: done, between: [1, 1], timeout: 10}
        - {to: [-6, 54.9, -14.3], until: [arrived, partner_past], spot: [-7, 54.5, -14], toward: [1, 0, 0]}
        - {to: [-0.5, 54.9, -13.5], until: bounced, speed: 4, timeout: 8}
        - {to: [-0.5, 72.9, -13.5], until: partner_past, spot: [0, 69.5, 0], toward: [0, 1, 0], timeout: 4}
        - {to: [8, 72.9, -13.5], until: [arrived, grounded], within: 1.5, timeout: 6}
        - {to: [13, 72.9, -13.5]}
      - - {to: [-10.5, 54.9, -15.9], watch: crank, reading: done, between: [1, 1], timeout: 10}
        - {to: [-0.5, 54.9, -14.6], until: bounced, speed: 4, timeout: 8}
        - {to: [-0.5, 72.9, -14.6], until: partner_past, spot: [0, 69.5, 0], toward: [0, 1, 0], timeout: 4}
        - {to: [8, 72.9, -14.6], until: [arrived, grounded], within: 1.5, timeout: 6}
        - {to: [13, 72.9, -14.6]}
      - - {to: [-11, 54.9, -17], watch: crank, reading: done, between: [1, 1], timeout: 10}
        - {to: [-0.5, 54.9, -15.7], until: bounced, speed: 4, timeout: 8}
        - {to: [-0.5, 72.9, -15.7], until: partner_past, spot: [0, 69.5, 0], toward: [0, 1, 0], timeout: 4}
        - {to: [8, 72.9, -15.7], until: [arrived, grounded], within: 1.5, timeout: 6}
        - {to: [13, 72.9, -15.7]}
