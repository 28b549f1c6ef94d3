"""Lessons: real battles on small boards, with a coach who points the way."""
