"""The start page."""

from ..lesson import Lesson
from ..standing_cards import course_progress

lesson = Lesson("start-here")

lesson.activity("progress", "Your way through the course")(course_progress)
