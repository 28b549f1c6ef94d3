def end_turn(table, dice, **answers):
    """Let the turn run out, and stop at the first move of the next. `dice` include its Priority."""
    turn = table.battle.state.turn
    answers = table._load(dice, answers)
    while table.battle.state.turn == turn:
        table._answer(answers)
    return table._play(answers, ("move",))
