"""Cacheta, Cachetão and Pife: nine cards each, to be melded."""
