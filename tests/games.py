"""Small games that several test files share."""

DUEL = """
    kind: game
    title: Duel
    rules: staines
    sides:
      - {name: Red, fleet: {ships: [{name: Shannon, guns: 38, nation: British}]}}
      - {name: Blue, fleet: {ships: [{name: Chesapeake, guns: 38, nation: American}]}}
    """
