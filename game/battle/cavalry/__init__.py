"""Cavalry: a rider and a mount on one base, and perhaps a Passenger."""
