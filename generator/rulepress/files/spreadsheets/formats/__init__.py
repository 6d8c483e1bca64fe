"""XLSX keeps a value and its format apart. This puts back what LibreOffice would show."""
