"""Builds the Windows download, on Linux. See docs/laptop.md."""
