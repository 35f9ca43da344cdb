from otter.test_files import test_case

import craps_learn as cl

OK_FORMAT = False

name = "make_a_10"
points = 1


@test_case()
def test_make_a_10(answer):
    verdict = cl.start("race-against-seven", "grader").check("make a 10", answer)
    assert verdict, verdict
