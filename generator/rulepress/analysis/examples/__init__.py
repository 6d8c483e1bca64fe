"""Plays a rule's examples, and writes new ones from play."""
