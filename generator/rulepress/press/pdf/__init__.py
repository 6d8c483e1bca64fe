"""PDF itself: operators, fonts, form fields, and whole files joined or folded."""
