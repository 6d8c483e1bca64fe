"""Picture files: their kinds, their pixels, and the XML of an SVG."""
