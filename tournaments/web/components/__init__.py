"""Presenters for what several pages show. Their templates are in templates/components/."""
