"""One shot, from the roll To Hit to whatever it ends up striking."""

from game.battle.acts import pick
from game.battle.battle import Battle
from game.battle.missiles import INTO_A_FIGHT, Shot, at_cavalry, hits_mount_on
from game.battle.model import Model
from game.battle.rolls import Score, offer_might, report, roll_die
from game.battle.rule import Rule
from game.core.decisions import Steps
from game.core.words import listed

WORTH_MIGHT = 0.2  # the chance to wound above which a near miss is worth a point


def shoot(battle: Battle, shot: Shot) -> Steps[None]:
    """To Hit, In The Way, who in a Fight is hit, and then the weapon's effect."""
    shooter, weapon, target = battle[shot.shooter.id], shot.weapon, battle[shot.target.id]
    needs, worth = shot.needs, int(shot.prospect().chance > WORTH_MIGHT)
    battle.record(shooter, weapon.deed if weapon.shots_left(shooter) > 1 else "shot")
    yield from weapon.loosed(battle, shooter) or ()
    score = yield from roll_die(battle, shooter, "To Hit", {needs: "hit"}, worth={needs: worth})
    hits = score.total >= needs
    battle.emit("shot", model=shooter.id, target=target.id, weapon=weapon.name, hits=hits)
    text = f"{shooter} aims {weapon.missile} at {target}" + ("." if hits else ", and misses.")
    if not report(battle, shooter, text, score, needs, shot.to_hit, topic="shoot"):
        return
    victim = yield from _fly(battle, shot)
    if victim and battle.any_rule(Rule.is_immune, victim):
        battle.tell(victim, f"It does {victim} no harm.")
    elif victim:
        battle.record(victim, "disturbed")
        yield from battle.trigger(Rule.after_hit, victim, shooter)
        if weapon.unerring:
            victim = yield from _part_chosen(shot, victim)
        else:
            victim = part_hit(battle, shooter, victim)
        yield from weapon.on_hit(battle, shooter, victim, aimed=victim.is_enemy_of(shooter))


def _fly(battle: Battle, shot: Shot) -> Steps[Model | None]:
    """Whom a well-aimed missile ends up hitting."""
    shooter, target = battle[shot.shooter.id], battle[shot.target.id]
    for each in shot.hindrances:
        face = battle.d6("In The Way", shooter)
        if face < each.needs and shot.rerolls_in_the_way:
            face = battle.d6("In The Way, again", shooter)
        prompt = f"{shooter} scores {face} to pass {each.name}, and needs {each.needs}."
        might = yield from offer_might(battle, shooter, prompt, {each.needs - face: "pass it"}, 0)
        passed = face + might >= each.needs
        text = f"It {'passes' if passed else 'strikes'} {each.name}."
        if not report(
            battle, shooter, text, Score(face, (), might), each.needs, topic="in-the-way"
        ):
            is_a_model = each.id in battle
            return battle[each.id] if is_a_model else None
    if shot.friend_at_risk and (face := battle.d6("Into a Fight", shooter)) < INTO_A_FIGHT:
        friend = battle[shot.friend_at_risk.id]
        details = [f"Rolled {face}; needed {INTO_A_FIGHT}+"]
        battle.tell(shooter, f"It hits {friend} instead.", details)
        return friend
    return target


def _part_chosen(shot: Shot, victim: Model) -> Steps[Model]:
    best = max(victim.parts, key=shot.weapon.blow(shot.shooter).chance)
    seat, prompt = shot.shooter.seat, "Rider or mount: which is hit?"
    return (yield from pick(seat, "mark", prompt, victim.parts, best=best, subject=shot.shooter))


def part_hit(battle: Battle, shooter: Model, victim: Model) -> Model:
    if victim.mount is None:
        return victim
    faces = [battle.d6("Rider or mount", shooter)]
    part = victim.mount if faces[0] <= hits_mount_on(victim) else victim
    if part is victim and victim.passenger:
        faces.append(battle.d6("Rider or Passenger", shooter))
        part = victim.passenger if faces[1] <= 3 else victim
    details = [f"Rolled {listed(faces)}", at_cavalry(victim)]
    battle.tell(shooter, f"It hits {part}.", details, topic="cavalry")
    return part
