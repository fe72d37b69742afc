"""What `deploy/install` runs. It has only the standard library."""
