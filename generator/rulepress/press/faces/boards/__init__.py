"""What the `board` element is drawn with."""
