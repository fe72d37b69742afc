"""The computer that Tento runs on."""
