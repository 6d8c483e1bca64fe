"""A kit or a lone spreadsheet in a browser, made again at each save."""
