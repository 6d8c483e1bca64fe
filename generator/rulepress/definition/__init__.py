"""What the author wrote, as validated models. Compiles nothing."""
