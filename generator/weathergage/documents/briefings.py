"""The first page of a player's pack. It is made from the public parts of the game and that player's own side alone."""

from weathergage.diagnostics import counted
from weathergage.documents import captions
from weathergage.documents.audience import Audience
from weathergage.documents.blocks import Block, Column, Columns, Heading, Paragraph, Table, Together
from weathergage.documents.commands import afloat, commands_of, numbers, strength
from weathergage.documents.conditions import passage, starting_conditions
from weathergage.documents.order_of_sailing import order_of_sailing
from weathergage.documents.sheets import Flow, Sheet
from weathergage.model.game import Game, Player, Side


def briefing(game: Game, side: Side, player: Player) -> tuple[Sheet, ...]:
    """No sheet if it would say nothing that the player's roster does not."""
    situation = passage("The situation", game.briefing)
    orders = [*passage("Your side’s orders", side.briefing), *passage("For you alone", player.briefing)]
    terms = [*passage("Victory", game.victory), *starting_conditions(game)]
    if not (situation or orders or terms or len(side.players) > 1):
        return ()
    blocks = [
        *situation,
        *([Columns((*orders, *terms))] if terms else orders),
        _command(side, player),
        *order_of_sailing(game, side, player),
    ]
    named = player.name != side.name
    eyes = Audience(side.name, player=player.name * named).eyes
    subtitle = captions.dotted(captions.occasion(game), side.name * named, player.role)
    title = f"Briefing for {player.name}" if named else f"Briefing: {side.name}"
    return (Sheet(title, subtitle, eyes, captions.footer(game), Flow(tuple(blocks), most_pages=1)),)


def _command(side: Side, player: Player) -> Block:
    ships, commands = afloat(player.ships), commands_of(side)
    own = next(command for command, each in zip(commands, side.players, strict=True) if each is player)
    heading = Heading("Your command", aside=strength(ships) if ships else "")
    if len(side.players) == 1 and len(ships) == len(afloat(side.fleet.ships)):
        whole = ships[0].name if len(ships) == 1 else "every ship of your side"
        return Together((heading, Paragraph(f"You command {whole}.")))
    text = f"You command {own}." if ships else "You have no ships of your own."
    if player.admiral:
        text += f" You are also admiral of the whole side, which has {counted(len(afloat(side.fleet.ships)), 'ship')}."
    rows = tuple(
        (
            each.name + " (you)" * (each is player),
            captions.dotted(each.role, "admiral" * each.admiral),
            command,
            numbers(afloat(each.ships)),
        )
        for command, each in zip(commands, side.players, strict=True)
    )
    columns = Column("Player", style="bold"), Column("Role" * any(row[1] for row in rows)), Column("Commands")
    return Together((heading, Paragraph(text), Table((*columns, Column("Ship nos.")), rows)))
