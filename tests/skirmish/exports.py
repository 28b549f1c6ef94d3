"""Made-up exports, in the shapes that the other programs write."""

import io
import json
import zipfile
from xml.sax.saxutils import quoteattr

NAMESPACE = "http://www.battlescribe.net/schema/rosterSchema"


def upgrade(name, *parts, number=1, kind="upgrade"):
    return {"name": name, "type": kind, "number": number, "selections": list(parts)}


def model(name, *parts, number=1):
    return upgrade(name, *parts, number=number, kind="model")


def troop(name, number, *wargear):
    return upgrade(name, model("Warrior", number=number), *map(upgrade, wargear))


def hero(name, *wargear, warband=()):
    return upgrade(name, model(name, *map(upgrade, wargear)), upgrade("Warband", *warband))


def ros(*selections, name="Raid on Khazad-dûm"):
    def written(nodes):
        return "<selections>\n" + "".join(map(element, nodes)) + "</selections>" if nodes else ""

    def element(node):
        keys = f'name={quoteattr(node["name"])} type="{node["type"]}" number="{node["number"]}"'
        return f"<selection {keys}><costs/>{written(node['selections'])}</selection>\n"

    return (
        '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
        f'<roster xmlns="{NAMESPACE}" name="{name}" battleScribeVersion="2.03">\n'
        f'<forces><force name="Army">{written(selections)}</force></forces>\n</roster>\n'
    )


def new_recruit(*selections, name="Raid on Khazad-dûm"):
    return json.dumps({"roster": {"name": name, "forces": [{"selections": selections}]}})


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return buffer.getvalue()


def list_builder(leader, *units, **top):
    return json.dumps({"warbands": [{"hero": leader, "units": units}], **top})


RAID = hero(
    "Moria Goblin Captain",
    "Armour",
    "Shield",
    "Leader (Fortitude)",
    warband=[troop("Moria Goblin Warrior", 4, "Sword", "Spear"), troop("Bat Swarm", 2)],
)
