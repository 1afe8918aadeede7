"""Odds, adjudication, ship stats, signal grammar and seeded dice."""
