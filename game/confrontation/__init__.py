"""The Confrontation: an unofficial implementation of Reiner Knizia's duel of hidden pieces."""
