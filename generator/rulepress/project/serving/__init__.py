"""Pages for a browser on this machine, which follow the files that are being edited."""
