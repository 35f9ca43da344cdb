"""Exact answers, found by walking the engine's own states and solving the chain in fractions."""
