"""Pictures, logos and texts to share."""
