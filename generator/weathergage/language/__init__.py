"""The small notations that files are written in: expressions, dice, bands, lengths, dates."""
