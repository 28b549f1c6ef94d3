"""War Beasts and their crews, for the small table."""

from tests.battle.table import Figure

NOSE = 90 / 25.4  # from the centre of a Mûmak's base to its front
FLANK = 70 / 25.4
MAN = 12.5 / 25.4


def mumak(table, at=(8, 24), archers=0, driver=True, force="evil", name="beast", **changes):
    """On a board of 48 inches, facing east. Returns the beast, and then its crew."""
    table.board["size"] = [48, 48]
    table.board["profiles"][name] = {"like": "war-mumak-of-harad", **changes}
    archer = {"profile": "haradrim-warrior", "wargear": ["poisoned-bow"]}
    crew = [{"id": f"{name}-archer-{'abcdefghijkl'[n]}", **archer} for n in range(archers)]
    crew = [{"id": f"{name}-driver", "profile": "haradrim-commander"}] * driver + crew
    recruits = table.board["forces"][force]["models"]
    recruits.append({"id": name, "profile": name, "howdah": "howdah"})
    recruits += [{**each, "aboard": name} for each in crew]
    return [table.put(name, at), *(Figure(table, each["id"]) for each in crew)]


def wounded(table, model_id, left):
    table.prepare(lambda b: b.wound(b[model_id], b[model_id].state.wounds - left, None))
