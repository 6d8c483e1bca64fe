"""Tables that dice choose a row of: their ranges, their spreadsheets and their checks."""
