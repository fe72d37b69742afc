"""Formats that rank their entries in a table of standings."""
