"""Page models in, PDF out."""
