"""Races and parties: their journals, their rows, and the lists made of them."""
