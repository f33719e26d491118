# Each section has one list of steps for the slime, then one for the pill bug.
format: 1
sections:
  - seats:
      - - {to: [0.6, 0.4, 20.5], until: past}
        - {to: [0, 3.9, 23.6], until: [arrived, partner_near], spot: [0, 0.4, 21.4], spot_within: 1}
        - {hold: reel, until: [partner_near, partner_grounded], spot: [0, 3.9, 22.8], spot_within: 0.9}
        - {to: [1, 3.9, 31]}
      - - {to: [-0.8, 0.4, 19], until: partner_past, spot: [0, 0, 22]}
        - {to: [0, 0.4, 21.5], until: partner_braced}
        - {to: [0, 3.9, 23], within: 0.7, until: [arrived, grounded]}
        - {to: [-1, 3.9, 31]}

  - from: step
    seats:
      - - {to: [-3.8, 3.9, 37.6], within: 0.7, detour: true}
        - {to: [-3.8, 7.8, 37.6], within: 0.8, detour: true}
        - {to: [-3.8, 8.4, 36], within: 0.8, detour: true}
        - {to: [-3.6, 10.2, 37], within: 0.8, detour: true}
        - {to: [-3.6, 9.8, 37.8], watch: crumb1, between: [1, 1], detour: true}
        - {to: [-3, 8.6, 36.4], within: 0.7, detour: true}
        - {to: [-2, 3.9, 35], tap: jump, until: [arrived, grounded], detour: true}
        - {to: [2, 3.9, 38.5]}
        - {to: [3.2, 6, 38.5], within: 0.8}
        - {to: [1.5, 8.2, 38.5], within: 0.9}
        - {to: [0, 7.6, 44.7]}
        - {hold: brace, until: partner_past, spot: [0, 0, 47.8], timeout: 8}
        - {to: [0, 7.6, 50], until: partner_grounded}
        - {to: [1, 1.9, 53], tap: jump, until: airborne}
        - {to: [1, 1.9, 56]}
      - - {to: [-2.6, 3.9, 36.2], watch: crumb1, between: [1, 1], detour: true}
        - {to: [-0.5, 3.9, 35], until: [partner_grounded, partner_near], spot: [-2, 3.9, 35], detour: true}
        - {to: [0, 3.9, 39.3], until: [arrived, partner_braced]}
        - {to: [0, 3.9, 50], until: past, speed: 8, timeout: 8}
        - {to: [-1, 1.9, 51], until: partner_past, spot: [0, 0, 51]}
        - {to: [-1, 1.9, 56]}

  - from: culvert
    seats:
      - - {to: [1.6, 1.9, 64], until: past}
        - {to: [1, 1.9, 67.5], until: partner_braced}
        - {to: [0.6, 6.4, 69], until: [arrived, grounded], within: 0.9}
        - {to: [1, 6.4, 77]}
      - - {to: [0, 1.9, 61], until: [arrived, partner_past], spot: [0, 0, 65]}
        - {to: [0, 1.9, 66], until: bounced, speed: 5}
        - {to: [0, 6.4, 70.2], until: [arrived, grounded], within: 0.7, timeout: 8}
        - {hold: reel, until: [partner_grounded, partner_near], spot: [0, 6.4, 69.5], spot_within: 1.6}
        - {to: [-1, 6.4, 77]}

  - from: soap
    seats:
      - - {to: [4.2, 6.4, 80], until: [arrived, partner_braced], detour: true}
        - {to: [5.4, 7, 80], tap: jump, hold: jump, until: past, detour: true}
        - {to: [7, 5, 80], until: past, detour: true}
        - {to: [5.2, 2.6, 80], watch: crumb2, between: [1, 1], detour: true}
        - {to: [6, 7.2, 80], within: 0.9, detour: true}
        - {to: [5.2, 8, 80], within: 0.6, detour: true}
        - {to: [3, 6.4, 82], tap: jump, hold: jump, until: [arrived, grounded], detour: true}
        - {to: [0, 6.4, 88.5], until: past}
        - {to: [0, 11.6, 90], within: 0.55}
        - {hold: brace, until: [partner_grounded, partner_past], spot: [0, 0, 91], timeout: 12}
        - {to: [0, 13.4, 91], until: [arrived, grounded], within: 0.7}
        - {to: [1, 13.4, 99]}
      - - {to: [4.2, 6.4, 79], detour: true}
        - {hold: brace, watch: crumb2, between: [1, 1], detour: true}
        - {hold: reel, until: [partner_near, partner_grounded], spot: [4.6, 6.8, 80], spot_within: 1.3, detour: true}
        - {to: [1, 6.4, 82], detour: true}
        - {to: [-1, 6.4, 86.5], until: partner_past, spot: [0, 0, 89]}
        - {to: [0, 6.4, 86.5], until: [arrived, partner_braced]}
        - {to: [0, 6.4, 70], until: launched, speed: 4}
        - {to: [0, 13.4, 93], until: [arrived, grounded], within: 1, timeout: 8}
        - {hold: reel, until: [partner_grounded, partner_near], spot: [0, 13.4, 92], spot_within: 1.8}
        - {to: [-1, 13.4, 99]}

  - from: weir
    seats:
      - - {to: [0.8, 13.4, 106]}
        - {hold: jump, seconds: 0.3}
        - {tap: brace, watch: crust, between: [1, 1], timeout: 5}
        - {to: [1, 7.4, 109], until: [arrived, partner_near], spot: [0, 7.4, 107], spot_within: 3}
        - {to: [1, 7.4, 117]}
      - - {to: [-0.8, 13.4, 103], watch: crust, between: [1, 1]}
        - {to: [-0.8, 7.4, 106.5], within: 1}
        - {to: [-1.1, 7.4, 117]}

  - from: cellar
    seats:
      - - {to: [3, 7.4, 125], until: past}
        - {to: [3, 7.4, 127.5], until: partner_past, spot: [0, 0, 127]}
        - {to: [3, 7.4, 129.5], watch: sluice, between: [1, 1], timeout: 6}
        - {to: [3, 7.4, 134], until: past}
        - {to: [1.5, 7.4, 147]}
      - - {to: [-1.1, 7.4, 123.8], until: [arrived, partner_past], spot: [0, 0, 127]}
        - {to: [-1.1, 7.4, 128], until: bounced, speed: 5}
        - {watch: sluice, between: [1, 1], timeout: 4}
        - {until: grounded}
        - {to: [-1.5, 7.4, 147]}

  - from: track
    seats:
      - - {to: [1.5, 7.4, 150.5], until: [arrived, partner_near], spot: [-1.5, 7.4, 150.5], spot_within: 1}
        - {to: [1.5, 7.4, 154], until: bounced}
        - {to: [3.8, 12.2, 156.4], watch: crumb3, between: [1, 1], timeout: 4, detour: true}
        - {to: [1.5, 10.4, 160], until: past}
        - {to: [1, 10.4, 167]}
      - - {to: [-1.5, 7.4, 150.5], until: [arrived, partner_past], spot: [0, 0, 150]}
        - {to: [-1.5, 7.4, 154], until: bounced}
        - {to: [-1, 10.4, 167]}

  - from: sponges
    seats:
      - - {to: [1.8, 10.4, 173], until: past}
        - {to: [0, 10.4, 174.6]}
        - {to: [0, 13.8, 173.2], within: 0.7}
        - {to: [0, 14.5, 174.6], within: 0.7}
        - {to: [0, 14, 180.5]}
        - {hold: brace, until: partner_past, spot: [0, 0, 183.6], timeout: 8}
        - {to: [0, 14, 187], until: partner_grounded}
        - {to: [1, 8.4, 189], tap: jump, until: airborne}
        - {to: [1, 8.4, 194]}
      - - {to: [2.2, 10.4, 170.5], until: [arrived, partner_past], spot: [0, 0, 174], within: 1}
        - {to: [2, 10.4, 174.5], within: 0.8}
        - {to: [0.4, 10.4, 175.3], until: [arrived, partner_braced]}
        - {to: [0, 10.4, 186], until: past, speed: 8, timeout: 8}
        - {to: [-1, 8.4, 187], until: partner_past, spot: [0, 0, 187]}
        - {to: [-1, 8.4, 194]}

  - from: main
    seats:
      - - {to: [1, 1.4, 226], tap: ability, until: past}
        - {to: [1, 1.4, 241]}
      - - {to: [-1, 1.4, 241], speed: 8}
