"""The Django app: tournaments, their pages and their API."""
