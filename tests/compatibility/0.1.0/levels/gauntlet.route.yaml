# One list of steps serves every seat, whatever it plays: `spread` puts them side by side.
format: 1
sections:
  - everyone:
      - {to: [0, 0.4, 4], spread: [1, 0, 0], until: past}

  - from: run1
    everyone:
      - {to: [0, 0.4, 9], spread: [0.85, 0, 0], until: team_near, spot_within: 0.3}
      - {to: [0, 0.4, 9], spread: [0.85, 0, 0], watch: run1_1, reading: cycle, between: [216, 225]}
      - {to: [0, 0.4, 9], spread: [0.85, 0, 0], watch: run1_1, reading: cycle, between: [279, 288]}
      - {to: [0, 0.4, 23.5], spread: [0.85, 0, 0], until: past}

  - from: ride1
    everyone:
      - {to: [0, 0.4, 32], spread: [1, 0, 0], until: team_near, spot_within: 0.5}
      - {to: [0, 0.4, 32], spread: [1, 0, 0], watch: board1, between: [220, 224], timeout: 30}
      - {to: [0, 0.4, 32], spread: [1, 0, 0], watch: board1, between: [250, 260]}
      - {to: [0, 0.4, 33.4], spread: [1, 0, 0], until: past, speed: 4.5}
      - {on: board1, to: [0, 0.65, 0], spread: [0, 0, 1], hold: jump, seconds: 0.25}
      - {on: board1, to: [0, 0.65, 0], spread: [0, 0, 1], watch: board1, between: [74, 90]}
      - {to: [0, 0.4, 52.1], spread: [-1, 0, 0], until: past, speed: 5}
      - {to: [0, 0.4, 57.4], spread: [-1, 0, 0], hold: jump, seconds: 0.25}
      - {to: [0, 0.4, 57.4], spread: [-1, 0, 0], until: team_near, spot_within: 1}
      # Half a turn has left the chain back to front, so it wheels round.
      - {to: [0, 0.4, 57.4], spread: [0, 0, 1.3], until: team_near, spot_within: 0.9}

  - from: run2
    everyone:
      - {to: [0, 0.4, 66], spread: [0.85, 0, 0], until: team_near, spot_within: 0.3}
      - {to: [0, 0.4, 66], spread: [0.85, 0, 0], watch: run2_1, reading: cycle, between: [105, 120]}
      - {to: [0, 0.4, 66], spread: [0.85, 0, 0], watch: run2_1, reading: cycle, between: [210, 225]}
      - {to: [0, 0.4, 88.5], spread: [0.85, 0, 0], until: past}

  - from: ride2
    everyone:
      - {to: [0, 0.4, 98], spread: [1, 0, 0], until: team_near, spot_within: 0.5}
      - {to: [0, 0.4, 98], spread: [1, 0, 0], watch: board2, between: [40, 44], timeout: 30}
      - {to: [0, 0.4, 98], spread: [1, 0, 0], watch: board2, between: [70, 80]}
      - {to: [0, 0.4, 99.4], spread: [1, 0, 0], until: past, speed: 4.5}
      - {on: board2, to: [0, 0.65, 0], spread: [0, 0, 1], hold: jump, seconds: 0.25}
      - {on: board2, to: [0, 0.65, 0], spread: [0, 0, 1], watch: board2, between: [254, 270]}
      - {to: [0, 0.4, 118.1], spread: [-1, 0, 0], until: past, speed: 5}
      - {to: [0, 0.4, 123.4], spread: [-1, 0, 0], hold: jump, seconds: 0.25}
      - {to: [0, 0.4, 123.4], spread: [-1, 0, 0], until: team_near, spot_within: 1}
      # Half a turn has left the chain back to front, so it wheels round.
      - {to: [0, 0.4, 123.4], spread: [0, 0, 1.3], until: team_near, spot_within: 0.9}

  - from: run3
    everyone:
      - {to: [0, 0.4, 132], spread: [0.85, 0, 0], until: team_near, spot_within: 0.3}
      - {to: [0, 0.4, 132], spread: [0.85, 0, 0], watch: run3_1, reading: cycle, between: [196, 206]}
      - {to: [0, 0.4, 132], spread: [0.85, 0, 0], watch: run3_1, reading: cycle, between: [260, 268]}
      - {to: [0, 0.4, 163], spread: [0.85, 0, 0], until: past}
      - {to: [0, 0.4, 171], spread: [1, 0, 0]}
