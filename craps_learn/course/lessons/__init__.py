"""The cards of each lesson. The prose around them is in lesson_sources/."""
