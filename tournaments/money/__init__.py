"""Amounts, their shares, and Pix codes."""
