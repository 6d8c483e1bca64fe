"""SVG drawings: plain ones as PDF vectors, and all others as pixels from resvg."""
