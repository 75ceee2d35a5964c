"""A league or a series as static pages."""
