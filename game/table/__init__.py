"""The tabletop in inches: bases, terrain, paths, sight and contact. It knows no rule."""
