"""Several tournaments together: circuits, and a final fed by qualifiers."""
