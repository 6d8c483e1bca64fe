"""What every kind of element is drawn with."""
