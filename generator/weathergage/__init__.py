"""A rules compiler and print shop for age-of-sail wargames."""
