"""Adds up the time of a call by line."""
