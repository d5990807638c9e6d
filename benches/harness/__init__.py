"""The jobs of race.py and the means to time them. Only the standard library is imported here."""
