"""Cards from a spreadsheet alone."""
