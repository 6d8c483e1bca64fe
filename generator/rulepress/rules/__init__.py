"""What a game means: its names, types and steps, planned as one core program."""
