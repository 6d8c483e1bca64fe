"""The parts of `game.yaml`."""
