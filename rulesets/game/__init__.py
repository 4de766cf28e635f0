"""A game scored hand by hand."""
