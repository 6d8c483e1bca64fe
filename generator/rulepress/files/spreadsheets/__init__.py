"""Reads CSV, TSV, XLSX and ODS files as tables of text."""
