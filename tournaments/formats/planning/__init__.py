"""Choosing and changing a plan of stages before it is played."""
