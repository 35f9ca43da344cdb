"""Rule cases: from $1,000, these steps leave this much in hand and these bets on the felt."""

import pytest

import craps_learn as cl

NJ, CLASSIC, FULL, CRAPLESS, STREET = "new_jersey", "classic", "full_table", "crapless", "street"
EXTRAS = cl.Rules(extra_bets=["put", "place to lose", "horn high", "world", "c&e", "horn"])
UP_FRONT = cl.Rules(FULL, commission="up front")
CASINO = cl.Rules(FULL, casino_side_bets=True)
MAIN_6 = cl.Rules("hazard", main=6)

# Each of these has been wrong in another craps engine.
FAULTS = [
    (NJ, "don't pass $10; 12", 1000, {}),
    (NJ, "4; come $10; 6; come odds 6 $50; 4; 7", 990, {}),
    (NJ, "4; don't come $10; 6; don't come odds 6 $60; 4; 7", 1060, {}),
    (NJ, "4; place 6 $12; 4; 7", 988, {"place 6": 12}),
    (NJ, "6; place 6 $12; 6", 1002, {"place 6": 12}),
    (
        NJ,
        "pass $10; 4; pass odds $30; no pass odds $5: limited to $30 behind your $10; 4",
        1070,
        {},
    ),
    (NJ, "don't pass $10; 4; don't pass odds $60; take don't pass; 7", 1000, {}),
    (FULL, "6; lay 4 $40; 7", 979, {"lay 4": 40}),
    (FULL, "fire $1; 4 4 5 5 6 6 8 8 9 7", 1024, {}),
    (FULL, "all small $1; 2 3 4 5 6", 1035, {}),
    (FULL, "horn $4; 2", 1027, {}),
    (NJ, "no pass $-10: more than $0; no 7-1: from 1 to 6", 1000, {}),
    (NJ, "4; don't come $5; 6; no don't come odds 8 $6: on the 8", 995, {"don't come 6": 5}),
    (NJ, "4; no come 6 $10: Only the dice; no don't come 6 $10: Only the dice", 1000, {}),
]

LINE = [
    (NJ, "pass $10; take pass", 1000, {}),
    (NJ, "pass $10; 6; no take pass: locked; no take pass $5: locked; clear", 990, {"pass": 10}),
    (NJ, "pass $10; 6; no pass $5: cannot be raised; 2 3 11 12 8", 990, {"pass": 10}),
    (NJ, "6; no pass $5: bet on Come; no don't pass $5: bet on Don't Come", 1000, {}),
    (NJ, "no come $5: once a point is set; no don't come $5: once a point is set", 1000, {}),
    (NJ, "pass $10; don't pass $10; 12", 990, {}),
    (NJ, "pass $10; don't pass $10; 5 7", 1000, {}),
    (NJ, "don't pass $20; 6; no don't pass $5: raised; take don't pass $5; 7", 1015, {}),
    (NJ, "don't pass $10; 6; take don't pass; no don't pass $10: cannot be made", 1000, {}),
    (NJ, "don't pass $10; 6; no take don't pass $6: at least $5; 6", 990, {}),
    (FULL, "pass $10; 6; no pass $5: cannot be raised; 6", 1010, {}),
    (CLASSIC, "6; no pass $5: cannot be made", 1000, {}),
    (CLASSIC, "pass $10; 4; pass $10; no take pass $10: locked; pass odds $60; 4", 1140, {}),
    (CLASSIC, "don't pass $10; 4; no don't pass $5: cannot be raised; 7", 1010, {}),
    (CLASSIC, "4; come $10; 6; no come 6 $5: Only the dice; 6", 1010, {}),
    (cl.Rules(bar=2), "don't pass $10; 2", 1000, {}),
    (cl.Rules(bar=2), "don't pass $10; 12; 4; don't come $10; 2; don't come $5; 12", 1015, {}),
]

COME = [
    (NJ, "4; come $10; take come", 1000, {}),
    (NJ, "4; come $10; 6; no take come 6: locked; clear", 990, {"come 6": 10}),
    (NJ, "4; come $10; 7", 1010, {}),
    (NJ, "4; come $10; 4", 990, {"come 4": 10}),
    (NJ, "4; come $10; 6; come $25; 6", 985, {"come 6": 25}),
    (NJ, "4; come $10; 6; come odds 6 $50; come $25; 6", 1045, {"come 6": 25}),
    (NJ, "4; come $10; 6; come $25; 7", 1015, {}),
    (NJ, "4; come $10; 6; 4; 11 2 12; 6", 1010, {}),
    (NJ, "4; don't come $10; 6; don't come $25; 6", 965, {"don't come 6": 25}),
    (NJ, "4; don't come $10; 6; don't come $25; 7", 985, {}),
    (NJ, "4; don't come $10; 6; take don't come 6 $5; 7", 1005, {}),
]

ODDS = [
    (NJ, "no pass odds $5: you have none; pass $5; no pass odds $5: Roll first; 7", 1005, {}),
    (NJ, "pass $10; 6; pass odds $20; pass odds $30; take pass odds $45; 6", 1016, {}),
    (NJ, "pass $10; 6; pass odds $50; take pass odds; pass odds $10; 7", 980, {}),
    (NJ, "pass $500; 6; no pass odds $max: costs $2,500; 7", 500, {}),
    (NJ, "pass $10; 6; pass odds $max; no pass odds $max: You have $50 there; 6", 1070, {}),
    (NJ, "pass $10; 6; pass odds $10; no call pass odds off: Only Place; 7", 980, {}),
    (NJ, "don't pass $10; 4; don't pass odds $60; take don't pass $5; 7", 1020, {}),
    (NJ, "4; don't come $5; 5; don't come odds 5 $30; take don't come 5", 1000, {}),
    (FULL, "don't pass $10; 6; don't pass odds $72; take don't pass $3; 7", 1047, {}),
    (NJ, "4; come $10; 6; come odds 6 $50; 4; 6", 1010, {}),
    (NJ, "4; come $10; 6; come odds 6 $50; 4; 5; 6", 1070, {}),
    (NJ, "4; come $10; 6; come odds 6 $50; call come odds 6 on; 4; 6", 1070, {}),
    (NJ, "4; come $10; 6; come odds 6 $50; call come odds 6 on; 4; 7", 940, {}),
    (NJ, "4; come $10; 6; come odds 6 $50; call come odds 6 off; 7", 990, {}),
    (NJ, "4; don't come $10; 6; don't come odds 6 $60; 4; 6", 930, {}),
    (NJ, "4; don't come $10; 6; don't come odds 6 $60; call don't come odds 6 off; 6", 990, {}),
    (CLASSIC, "4; don't come $10; 6; don't come odds 6 $60; 4; 7", 1060, {}),
    (FULL, "4; don't come $10; 6; don't come odds 6 $60; 4; 7", 1010, {}),
    (FULL, "4; don't come $5; 6; don't come odds 6 $6; call don't come odds 6 on; 4 7", 1010, {}),
    (cl.Rules(max_odds=0), "pass $10; 4; no pass odds $5: max_odds is 0; 4", 1010, {}),
]

STANDING = [
    (NJ, "place 6 $12; 6", 988, {"place 6": 12}),
    (NJ, "place 6 $12; call place 6 on; 6 6 6", 1030, {"place 6": 12}),
    (NJ, "place 6 $12; call place 6 on; 7", 988, {}),
    (NJ, "4; place 6 $12; call place 6 off; 6 7 5 6", 988, {"place 6": 12}),
    (NJ, "4; place 6 $12; call place 6 off; call place 6 default; 6 7", 1002, {}),
    (NJ, "place 6 $6; call place 6 on; place 6 $12; take place 6 $6; 7", 988, {}),
    (NJ, "place 6 $6; call place 6 on; take place 6; place 6 $6; 7", 994, {"place 6": 6}),
    (NJ, "place 6 $6; call place 6 on; 7; place 6 $6; 7", 988, {"place 6": 6}),
    (NJ, "no call place 6 on: nothing on; field $5; no call field off: Only Place; 5", 995, {}),
    (NJ, "hard 6 $5; 7; 3-3", 995, {"hard 6": 5}),
    (NJ, "hard 6 $5; call hard 6 on; 3-3; 1-5", 1040, {}),
    (CLASSIC, "hard 6 $5; 7", 995, {"hard 6": 5}),
    (FULL, "hard 6 $5; 7", 995, {}),
    (CRAPLESS, "hard 6 $5; 3-3", 1040, {"hard 6": 5}),
    (FULL, "buy 4 $20; 7 4", 980, {"buy 4": 20}),
    (FULL, "lay 4 $40; 7; call lay 4 off; 4", 979, {"lay 4": 40}),
    (FULL, "big 6 $5; no call big 6 off: Only Place; 6; 7", 1000, {}),
    (EXTRAS, "place to lose 4 $11; 7; 4", 994, {}),
    (EXTRAS, "no put 6 $5: once a point is set; 4; put 6 $10; no take put 6: locked; 6", 1010, {}),
    (EXTRAS, "4; put 6 $10; put odds 6 $max; 6", 1070, {}),
    (EXTRAS, "4; put 6 $10; put odds 6 $50; 4; 7", 990, {}),
    (UP_FRONT, "buy 4 $20", 979, {"buy 4": 20}),
    (UP_FRONT, "buy 4 $40; take buy 4 $20; 7", 979, {"buy 4": 20}),
    (UP_FRONT, "buy 4 $20; lay 6 $24; clear", 1000, {}),
    (UP_FRONT, "5; buy 4 $20; 4", 1039, {}),
    (UP_FRONT, "5; buy 4 $20; 7", 979, {}),
    (UP_FRONT, "lay 4 $40; 7", 1019, {}),
    (UP_FRONT, "buy 4 $500; no buy 5 $460: $483 with its commission; undo", 1000, {}),
    (FULL, "hop 5 6 $1; eleven $1; c&e $2; field $5; 6-5", 1049, {}),
]

SIDE = [
    (FULL, "fire $2; take fire $1; fire $4; take fire", 1000, {}),
    (FULL, "fire $1; 7; no fire $1: raised; no take fire: locked; clear", 999, {"fire": 1}),
    (FULL, "7; no fire $1: first roll; 4 4; no sharpshooter $1: first roll", 1000, {}),
    (FULL, "4 7; fire $1; sharpshooter $1; 4 7", 998, {}),
    (FULL, "fire $1; 4 4 4 4 5 5 6 6 6 7", 999, {}),
    (FULL, "fire $1; 4 4 5 5 7 6 6 11 8 8 9 9 4 7", 1249, {}),
    (FULL, "fire $1; 4 4 5 5 6 6 8 8 9 9 10 10", 999, {"fire": 1}),
    (FULL, "fire $1; 4 4 5 5 6 6 8 8 9 9 10 10 4 7", 1999, {}),
    (FULL, "fire $1; 4 4 5 5 6 6 8; come $5; 9 9; 7", 1004, {}),
    (FULL, "4 4 5 5 6 6 8 7; fire $1; 9 9 4 7", 999, {}),
    (FULL, "sharpshooter $1; 7 11 7 4 4 4 4 4 4 4 7", 999, {}),
    (FULL, "all tall $1; 8 9 10 11 4 11 12", 1035, {}),
    (FULL, "all tall $1; 11 12 7", 999, {}),
    (FULL, "all numbers $1; 2 3 4 5 6 8 9 10 11", 999, {"all numbers": 1}),
    (FULL, "all numbers $1; 2 3 4 5 6 8 9 10 11 12", 1175, {}),
    (FULL, "11; no all small $1: just after a 7; 7; all small $1; take all small", 1000, {}),
    (FULL, "all small $1; 2 3 4 5 6; no all small $1: after a 7", 1035, {}),
    (FULL, "all small $1; 11; no take all small: locked; no all small $1: raised; 7", 999, {}),
    (FULL, "2; repeater 2 $1; 2", 999, {"repeater 2": 1}),
    (FULL, "repeater 2 $1; 5; no repeater 2 $1: raised; no take repeater 2: locked; 7", 999, {}),
    (FULL, "repeater 2 $1; 2 7; repeater 2 $1; 2 2; repeater 2 $1; 2 7", 1038, {}),
    (CASINO, "all small $1; repeater 2 $1; 2 3 4 5 6 2", 1073, {}),
]

VARIANTS = [
    (CRAPLESS, "pass $10; 7", 1010, {}),
    (CRAPLESS, "pass $10; 11", 990, {"pass": 10}),
    (CRAPLESS, "pass $10; 12; pass odds $max; 12", 1070, {}),
    (CRAPLESS, "4; come $10; 3; come odds 3 $max; 3", 1070, {}),
    (CRAPLESS, "no don't pass $5: does not offer; no lay 4 $40: does not offer", 1000, {}),
    (STREET, "shooter $10; fader $20; 12", 1010, {}),
    (STREET, "shooter $10; take shooter; fader $10; take fader", 1000, {}),
    (STREET, "fader $10; 4; no take fader: locked; no fader $5: cannot be raised; 7", 1010, {}),
    (STREET, "shooter $10; 4; shooter odds $100; take shooter odds $50; 4", 1110, {}),
    (STREET, "fader $10; 4; fader odds $20; 5; no take fader odds: locked; clear; 7", 1020, {}),
    (STREET, "shooter $5; 4; no shooter odds $501: $500; no field $5: does not offer; 7", 995, {}),
    (MAIN_6, "caster $10; 7; no take caster: locked; 12 7", 1010, {}),
    (MAIN_6, "caster $10; 4 7 6", 990, {}),
    (MAIN_6, "caster $10; 7; caster odds $6; 7", 1015, {}),
    (MAIN_6, "caster $10; 4; caster odds $3; 5; no take caster odds: locked; 4", 1015, {}),
]

MONEY = [
    (NJ, "4; place 6 $55; 6; clear", 1064.17, {}),
    (NJ, "4; place 6 $1.05; 6; clear", 1001.23, {}),
    (NJ, "don't pass $5; 6; don't pass odds $5; 7", 1009.17, {}),
    (NJ, "don't pass $5; 4; don't pass odds $1.01; 7", 1005.51, {}),
    (NJ, "pass $5.01; 5; pass odds $max; 5", 1035.07, {}),
    (NJ, "4; place 6 $1; place 6 $1; place 6 $1; 6; clear", 1003.50, {}),
    (CLASSIC, "4; place 6 $55; 6; clear", 1064, {}),
    (CLASSIC, "4; place 6 $5; 6; clear", 1005, {}),
    (CLASSIC, "no pass $5.50: whole dollars; no horn $6: $4 or $8", 1000, {}),
    (CLASSIC, "don't pass $5; 4; no don't pass odds $1: $2; don't pass odds $3; 7", 1006, {}),
    (FULL, "no place 6 $5: $6; no place 6 $55: $54 or $60; no buy 4 $30: $20 or $40", 1000, {}),
    (FULL, "no lay 4 $20: $40; no lay 5 $20: $30; no lay 6 $20: $24", 1000, {}),
    (FULL, "place 6 $12; no place 6 $5: steps; no take place 6 $5: steps", 988, {"place 6": 12}),
    (FULL, "place 6 $max; no place 6 $6: limited to $498", 502, {"place 6": 498}),
    (FULL, "pass $5; 5; no pass odds $5: $4 or $6; 7", 995, {}),
    (EXTRAS, "no c&e $3: $2 or $4; no horn $5: $4 or $8; no world $6: $5 or $10", 1000, {}),
    (EXTRAS, "no horn high 12 $4: $5; no world $5.50: $5 or $10", 1000, {}),
    (cl.Rules(FULL, rounding="nearest_cent"), "5; buy 4 $1.10; 4; clear", 1002.15, {}),
    (cl.Rules(rounding="exact_units"), "no place 4 $6: $5 or $10", 1000, {}),
    (NJ, "no pass $4.99: $5; no don't pass $4: $5; no field $4: $5; no two $0.99: $1", 1000, {}),
    (NJ, "4; no come $4: $5; no don't come $4: $5; two $1; hard 4 $1; clear", 1000, {}),
    (NJ, "pass $499; no pass $1.01: add up to $1; pass $1; no field $500.01: $500; 7", 1500, {}),
    (NJ, "pass $150; 6; pass odds $750; no field $100.01: $100 in hand; 7", 100, {}),
    (cl.Rules(max_bet=1000), "field $max; 2", 3000, {}),
]

CASES = LINE + COME + ODDS + STANDING + SIDE + VARIANTS + MONEY


@pytest.mark.parametrize(("rules", "steps", "in_hand", "bets"), CASES, ids=[c[1] for c in CASES])
def test_case(play, rules, steps, in_hand, bets):
    table = play(rules, steps)
    assert (table.bankroll, table.bets) == (in_hand, bets)


@pytest.mark.parametrize(("rules", "steps", "in_hand", "bets"), FAULTS, ids=[c[1] for c in FAULTS])
def test_known_fault(play, rules, steps, in_hand, bets):
    table = play(rules, steps, cl.Table)
    assert (table.bankroll, table.bets) == (in_hand, bets)


def test_side_bet_progress_stays_at_its_own_table(play):
    first = play(FULL, "all small $1; 2 3 4 5")
    second = play(FULL, "all small $1; 6")
    first.roll(1, 5)
    assert (first.bankroll, second.bankroll, second.bets) == (1035, 999, {"all small": 1})


@pytest.mark.parametrize(
    ("steps", "results"),
    [
        ("pass $10; 7", [("pass", "won", 10, 10)]),
        ("pass $10; 2", [("pass", "lost", 10, -10)]),
        ("don't pass $10; 12", [("don't pass", "pushed", 10, 0)]),
        ("4; come $10; 6", [("come", "moved", 10, 0)]),
        ("place 6 $12; 7", [("place 6", "off", 12, 0)]),
        ("4; place 6 $12; 5", []),
        (
            "4; come $10; 6; come odds 6 $50; 4; 7",
            [("come 6", "lost", 10, -10), ("come odds 6", "returned", 50, 0)],
        ),
    ],
)
def test_each_result_names_its_bet_outcome_stake_and_profit(play, steps, results):
    roll = play(NJ, steps).history[-1]
    assert [(r.bet, r.outcome, r.stake, r.profit) for r in roll.results] == results
    assert roll.net == sum(profit for *_, profit in results)
