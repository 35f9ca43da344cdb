"""Answers from many simulated throws, to set beside the exact ones."""
