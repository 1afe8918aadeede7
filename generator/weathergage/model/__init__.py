"""What the files mean, as frozen dataclasses."""
