"""What every game shares: decisions, events, dice, matches, saves and YAML files."""
