"""Write a tabletop game once; print its kit and check its rules by playing them."""
