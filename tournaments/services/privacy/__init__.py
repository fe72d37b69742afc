"""Erasing a name or an account: the one exception to "nothing is deleted"."""
