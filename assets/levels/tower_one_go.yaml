format: 1
like: tower
name: The Tower, in one go
about: The same climb with no checkpoints. The embers send everyone back to the hearth.
next: tower_lava
tuning: {sudden_death: true}
