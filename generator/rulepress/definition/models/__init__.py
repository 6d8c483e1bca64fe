"""How any model is declared, read from YAML and described to an editor."""
