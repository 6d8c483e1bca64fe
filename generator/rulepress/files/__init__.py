"""Bytes into located trees and tables, from inside one folder. Knows no game."""
