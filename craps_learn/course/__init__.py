"""The course: its lessons' questions and activities, and a learner's saved work."""
