"""Who plays where, and how they join in compiled play."""
