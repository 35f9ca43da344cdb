"""The course: getting the lessons into a learner's hands."""
