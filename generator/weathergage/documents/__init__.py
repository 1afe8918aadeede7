"""Rules and fleets in, plain page models out."""
