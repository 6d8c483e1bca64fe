"""What cards do: `does` is read into effects, which are planned as routines."""
