"""A document's cover and masthead, in each treatment."""
