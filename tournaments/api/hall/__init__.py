"""The routes about the tables, the staff and their phones."""
