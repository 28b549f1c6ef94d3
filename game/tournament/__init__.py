"""The desk of a Progressive Scenarios tournament, whose card games are played at real tables.

A `Tournament` is a value. Each thing that an organiser does is a function from one to the next,
which refuses with `BadInput`; `Desk` applies such a function to the file.
"""
