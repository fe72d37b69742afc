"""A tournament's settings and plan, its copies and circuits."""
