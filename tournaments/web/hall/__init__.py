"""The dashboard, the tables, the TV and the paper."""
