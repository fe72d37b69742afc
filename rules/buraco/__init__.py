"""Buraco, Canastra and Tranca."""
