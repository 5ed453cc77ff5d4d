"""The screens of FAM's house rules. This module teaches the ones that are on."""

from functools import cache

from games.fam.screens.house_rules import red_herrings, screen_reads, typed_guesses
from games.fam.state import HouseRulesOn
from rooms.contract.parts import HouseRule, HouseRules, Parts


def each_on(on: HouseRulesOn) -> tuple[HouseRule, ...]:
    rules = (
        (screen_reads.RULE, on.screen_reads),
        (red_herrings.rule(on.red_herrings), on.red_herrings),
        (typed_guesses.RULE, on.typed_guesses),
    )
    return tuple(rule for rule, is_on in rules if is_on)


@cache
def taught(on: HouseRulesOn) -> Parts:
    rules = each_on(on)
    return (HouseRules(rules),) if rules else ()
