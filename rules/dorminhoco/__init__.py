"""Dorminhoco."""
