"""Organizers, and the links of everyone else."""
