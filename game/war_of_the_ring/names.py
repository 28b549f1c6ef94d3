"""The ids that the rules single out. A board file must have every one of them."""

GOOD, EVIL = SIDES = "good", "evil"
RIVAL = {GOOD: EVIL, EVIL: GOOD}
SIDE_NAMES = {GOOD: "the Fellowship", EVIL: "the Dark Power"}

CHARACTERS = (
    FRODO := "frodo",
    BOROMIR := "boromir",
    LEGOLAS := "legolas",
    GANDALF := "gandalf",
    GANDALF_THE_WHITE := "gandalf-the-white",
    EOWYN := "eowyn",
    RADAGAST := "radagast",
    CIRDAN := "cirdan",
    CHIEF := "dunlending-chief",
    WITCH_KING := "witch-king",
    SARUMAN := "saruman",
    SAURON := "sauron",
)
PLACES = (
    GREY_HAVENS := "grey-havens",
    RIVENDELL := "rivendell",
    MORIA := "moria",
    LORIEN := "lorien",
    ISENGARD := "isengard",
    MOUNT_DOOM := "mount-doom",
    BARAD_DUR := "barad-dur",
)
REGIONS = (ROHAN := "rohan", GONDOR := "gondor", MORDOR := "mordor")
ITEMS = (GLAMDRING := "glamdring", MAIL := "mail", SHADOWFAX := "shadowfax", LIGHT := "light")
TROOPS = (
    MEN := "men",
    CAVALRY := "cavalry",
    ELVES := "elves",
    DUNLENDINGS := "dunlendings",
    ORCS := "orcs",
    BLACK_URUKS := "black-uruks",
    MUMAKIL := "mumakil",
    ISENGARD_ORCS := "isengard-orcs",
    URUK_HAI := "uruk-hai",
)
SARUMANS_TROOPS = (ISENGARD_ORCS, URUK_HAI)
