"""Writes an order of battle out in one of the ways that people do, so that what it holds is known beforehand.

Each habit of a writer is drawn apart from the others, which tries pairs of them that no example would think of.
"""

import random
from dataclasses import dataclass

NAMES = {
    "British": "Victory, Royal Sovereign, Britannia, Captain, Vanguard, Defence, America, Africa, Duke of York, Mars, "
    "St George, Prince of Wales, Ville de Paris, Algerine, Lord Nelson, Sir Isaac Brock, Queen Charlotte, Canada, "
    "Bellerophon, Sans Pareil, Cruizer, Gibraltar, Malta, Russell, Marlborough, Spartan, Terror, London, Standard",
    "French": "Bucentaure, Le Tonnant, L'Orient, Duguay-Trouin, Mont-Blanc, Guillaume Tell, Peuple Souverain, Ça Ira, "
    "Droits de l'Homme, Jean Bart, Dix-Août, Intrépide, Héros, Commerce de Marseille, République, Franklin, Généreux",
    "Spanish": "Santísima Trinidad, San Juan Nepomuceno, Príncipe de Asturias, Santa Ana, Rayo, Conde de Regla, "
    "Bahama, San Francisco de Asís, Salvador del Mundo, Nuestra Señora de las Mercedes, Fernando VII, Real Carlos, "
    "Mexicano",
    "Dutch": "Vrijheid, Staten Generaal, Admiraal de Ruyter, Zeven Provinciën, Wapen van Hoorn, Gouden Leeuw, Holland, "
    "Batavier, Hercules, Gelijkheid, Huis te Zwieten, Delft, Beschermer, Maagd van Dordrecht, Eendracht",
    "American": "Constitution, United States, President, Congress, General Pike, John Adams, Essex, Hornet, Boston, "
    "New York, Bonhomme Richard, Governor Tompkins, Lady of the Lake, Commodore Perry, Enterprise, Alliance",
}
# Without her guns, no reader could tell such a ship from a heading or an officer.
NEED_GUNS = [
    "America",
    "Algerine",
    "Malta",
    "Holland",
    "United States",
    "Admiraal de Ruyter",
    "Commodore Perry",
    "Vanguard",
]
CAPTAINS = [
    "Thomas Hardy",
    "George Duff",
    "Sir Edward Berry",
    "Eliab Harvey",
    "J. Cooke",
    "Lucas",
    "Jean-Jacques Magendie",
    "Isaac Hull",
    "Cosme de Churruca",
    "Hon. Henry Blackwood",
    "Edward Codrington",
    "W. Hargood",
    "Robert Moorsom",
    "Pellew",
    "Charles Tyler",
]
ADMIRALS = ["Vice-Admiral Collingwood", "Rear-Admiral Magon", "Admiral de Winter", "Commodore Rodgers"]
KINDS = {
    "ship of the line": (64, 74, 74, 74, 80, 84, 98, 100, 112, 120),
    "frigate": (28, 32, 36, 38, 40, 44),
    "brig": (14, 16, 18),
    "cutter": (6, 8, 10, 12),
}
FATES = ["captured", "sunk", "escaped", "badly damaged", "Taken", "Burnt"]
GRADES = ["Elite", "Average", "Poor crew", "Crew: Crack"]
TITLES = ["Order of battle", "Club night, 14 March", "Scenario 3: The Chase", "Action of 21 October 1805"]
REMARKS = ["Wind from the north-west.", "Source: James, Naval History, vol. 4", "Bring your own dice!"]


@dataclass
class Vessel:
    name: str  # nothing, if only her kind is given
    guns: int  # 0, if they are not given
    nation: str
    kind: str
    squadron: str
    captain: str
    admiral: str
    men: int
    fate: str


@dataclass
class Habits:
    """What one writer does on every line."""

    lead: str
    armed: str
    captain: str
    between: str
    extras: list[str]
    admiral_below: bool
    fleet: str
    squadron: str
    gap: str
    total: str
    name: str
    end: str
    flag: str


@dataclass
class MadeList:
    nation: str  # of the first ships
    vessels: list[Vessel]
    text: str = ""
    layout: str = ""


def made_list(seed):
    dice = random.Random(seed)
    nations = dice.sample(list(NAMES), dice.choice([1, 1, 2]))
    made = MadeList(nations[0], [vessel for nation in nations for vessel in _fleet(dice, nation)])
    habits, made.layout = _habits(dice), dice.choice(["lines"] * 4 + list(LAYOUTS))
    write = LAYOUTS[made.layout](dice, habits)
    parts = [dice.choice(TITLES)] if dice.random() < 0.3 else []
    for nation in nations:
        fleet = [vessel for vessel in made.vessels if vessel.nation == nation]
        lines = [habits.fleet.format(nation, nation.upper())] if nations[1:] or dice.random() < 0.5 else []
        for squadron in dict.fromkeys(vessel.squadron for vessel in fleet):
            lines += [habits.squadron.format(squadron, squadron.upper())] if squadron else []
            lines += write([vessel for vessel in fleet if vessel.squadron == squadron])
        lines += [habits.total.format(len(fleet), sum(vessel.guns for vessel in fleet))] if habits.total else []
        parts.append("\n".join(lines))
    parts += [dice.choice(REMARKS)] if dice.random() < 0.3 else []
    made.text = habits.gap.join(parts) + "\n"
    return made


def _fleet(dice, nation):
    squadrons = dice.choice([[""], [""], ["Van", "Rear"], ["Weather column", "Lee column"], ["Van", "Centre", "Rear"]])
    names = dice.sample(NAMES[nation].split(", "), 13)
    vessels = []
    for squadron in squadrons:
        kinds = sorted(dice.choices(list(KINDS), [6, 3, 1, 1], k=dice.randint(2, 4)), key=list(KINDS).index)
        for at, kind in enumerate(kinds):
            guns, lack = dice.choice(KINDS[kind]), dice.random() if at > 1 and kind != "ship of the line" else 1
            if 0.15 <= lack < 0.3 and names[-1] in NEED_GUNS:
                lack = 1
            vessels.append(
                Vessel(
                    name="" if lack < 0.15 else names.pop(),
                    guns=0 if 0.15 <= lack < 0.3 else guns,
                    nation=nation,
                    kind=kind,
                    squadron=squadron,
                    captain=dice.choice(CAPTAINS),
                    admiral=dice.choice(ADMIRALS) if at == 0 and dice.random() < 0.4 else "",
                    men=guns * 8 + dice.randint(0, 30),
                    fate=dice.choice(FATES) if dice.random() < 0.3 else "",
                )
            )
    return vessels


def _habits(dice):
    return Habits(
        lead=dice.choice(["", "", "", "- ", "* ", "• ", "{}. ", "{}) ", "  "]),
        armed=dice.choice(
            [
                "{0} {1}",
                "{0} ({1})",
                "{0}, {1}",
                "{0} ({1} guns)",
                "{0}, {1} guns",
                "{0} - {1} guns",
                "{0} – {1}",
                "{0}: {1} guns",
                "{1} {0}",
                "{0} [{1}]",
                "{0} {1} guns",
                "{0} ({1}-gun)",
                "{0}, {1}-gun",
                "{0} ..... {1}",
                "{0}, of {1} guns",
                "{1}-gun {0}",
                "{0} / {1}",
                "{0} = {1}",
                "{0} {1}g",
                "{0}({1})",
            ]
        ),
        captain=dice.choice(
            ["", "", "Captain {}", "Capt. {}", "Capt {}", "(Captain {})", "under Captain {}", "Captain: {}"]
        ),
        between=dice.choice([", ", " - ", " – ", "   "]),
        extras=dice.sample(["kind", "men", "fate", "points", "grade", "built", "losses"], dice.choice([0, 0, 1, 1, 2])),
        admiral_below=dice.random() < 0.3,
        fleet=dice.choice(
            [
                "{0} fleet",
                "{0}:",
                "{1} FLEET",
                "The {0} squadron",
                "{0}",
                "## {0} ships",
                "{0} Navy",
                "=== {0} ===",
                "**{0} Fleet**",
                "{0} fleet (Admiral Howe)",
                "{0} order of battle",
                "Side: {0}",
                "{0} - 1000 points",
            ]
        ),
        squadron=dice.choice(
            ["{0}", "{0}:", "{1}", "**{0}**", "\n{0}", "{0} (Rear-Admiral Hood)", "{0} - Commodore Linzee", "-- {0} --"]
        ),
        gap=dice.choice(["\n", "\n\n", "\n\n"]),
        name=dice.choice(["{}"] * 6 + ["*{}*", "_{}_", "**{}**", '"{}"', "{} (1787)", "{}[1]"]),
        end=dice.choice(["", "", "", ".", ";", "\n"]),
        flag=dice.choice(["", "", " (flag)", " (Flagship)", " - flagship", " [F]"]),
        total=dice.choice(["", "", "", "Total {1}", "Total: {0} ships, {1} guns"]),
    )


def _armed(vessel, habits):
    name = habits.name.format(vessel.name) if vessel.name else vessel.kind.capitalize()
    return (habits.armed.format(name, vessel.guns) if vessel.guns else name) + (habits.flag if vessel.admiral else "")


def _lines(dice, habits):
    def write(vessels):
        lines = []
        for place, vessel in enumerate(vessels, 1):
            extras = {"kind": vessel.name and vessel.kind, "men": f"{vessel.men} men", "fate": vessel.fate}
            extras["points"] = f"{vessel.men // 20} pts"
            extras |= {"grade": dice.choice(GRADES), "built": f"built {1760 + vessel.men % 40}"}
            extras["losses"] = f"{vessel.men % 50} killed, {vessel.men % 90} wounded"
            officers = [vessel.admiral, habits.captain.format(vessel.captain)] if habits.captain else []
            below = [f"      {officers.pop()}"] if officers and vessel.admiral and habits.admiral_below else []
            words = [_armed(vessel, habits), *officers, *(extras[each] for each in habits.extras)]
            lines += [habits.lead.format(place) + habits.between.join(filter(None, words)), *below]
            lines[-1] += habits.end
        return lines

    return write


def _run(dice, habits):
    between, end = dice.choice([", ", "; "]), dice.choice(["", "."])
    habits.armed = dice.choice(["{0} {1}", "{0} ({1})", "{0} ({1} guns)"])
    return lambda vessels: [between.join(_armed(vessel, habits) for vessel in vessels) + end]


def _table(dice, row, rule=None):
    """`row` writes one from its cells, and `rule` the line under the headings from how many there are."""
    keys = ["name", "guns", *dice.sample(["kind", "captain", "men", "fate"], dice.randint(0, 4))]
    keys = keys if dice.random() < 0.6 else dice.sample(keys, len(keys))
    words = {"name": ["Ship", "Name", "Vessel"], "guns": ["Guns", "Guns", "Cannon"], "kind": ["Type", "Class", "Rig"]}
    words |= {"captain": ["Captain", "Commander"], "men": ["Men", "Complement"], "fate": ["Fate", "Notes", "Remarks"]}
    headings = [dice.choice(words[key]) for key in keys]

    def write(vessels):
        cells = ([str(getattr(vessel, key) or "") for key in keys] for vessel in vessels)
        return [row(headings), *([rule(len(keys))] if rule else []), *map(row, cells)]

    return write


def _stacked(dice, habits):
    guns = dice.choice(["{}", "{} guns"])

    def write(vessels):
        cells = (
            [
                each.name or each.kind.capitalize(),
                each.guns and guns.format(each.guns),
                habits.captain.format(each.captain).removeprefix("under "),
            ]
            for each in vessels
        )
        return [cell for vessel in cells for cell in vessel if cell]

    return write


LAYOUTS = {
    "lines": _lines,
    "run": _run,
    "stacked": _stacked,
    "tabs": lambda dice, _: _table(dice, "\t".join),
    "bars": lambda dice, _: _table(dice, lambda cells: f"| {' | '.join(cells)} |", lambda count: "|---" * count + "|"),
    "commas": lambda dice, _: _table(dice, ",".join),
    "spaced": lambda dice, _: _table(dice, lambda cells: "".join(f"{cell:32}" for cell in cells).rstrip()),
}
