"""Runs Rulepress beside its peers on the same work. See docs/performance.md."""
