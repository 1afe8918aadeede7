"""Turns documents into files on disk: caches, runs the jobs, writes the manifest."""
