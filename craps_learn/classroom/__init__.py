"""A class together: pooled dice, tally sheets and marks."""
