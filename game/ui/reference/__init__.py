"""The rules reference: every rule of every game, in the words of its tooltip."""
