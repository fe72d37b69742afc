"""An entry's own page, opened by its private link."""
