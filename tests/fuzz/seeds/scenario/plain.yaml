stages: [{bots: 2, seconds: 9}]
