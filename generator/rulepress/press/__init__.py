"""Puts documents and pieces on pages: PDF, PNG and exports."""
