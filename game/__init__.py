"""Ringbearer: Middle-earth's tabletop battles on one screen."""
