"""The End of All Things: one game on two boards."""

from game.quest.the_end_of_all_things import black_gate, mount_doom

REGISTERED = (black_gate, mount_doom)  # imported for the rule names that they register
