"""Set text on a page, with the figures that stand among its words."""
