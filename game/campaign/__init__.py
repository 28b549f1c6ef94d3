"""The linked campaign: the Quest played in order, with what each battle hands on to the next."""
