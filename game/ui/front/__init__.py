"""Every screen but the battle. `flow` leads from one to the next."""
