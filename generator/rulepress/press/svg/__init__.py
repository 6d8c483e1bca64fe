"""SVG drawings as PDF vectors."""
