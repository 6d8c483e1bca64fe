"""The kit in a browser, made again at each save."""
