"""Translations: what a game prints, and the gettext catalogs that say it in other languages."""
