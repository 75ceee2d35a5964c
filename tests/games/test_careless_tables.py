"""Games at which much goes wrong give the result that the table had, and the referee flags none of them."""

from collections import Counter
from random import Random
from typing import get_args

import pytest

from games.irregular import Kind
from games.jabbas_palace.agendas import AGENDAS
from tests.games.given import only, start
from tests.games.jabbas_palace import careless_table as palace
from tests.games.sabacc import careless_table as sabacc

# With many Leias, Landos and Bobas, the referee often knows where a card is.
THICK = only(["leia", "lando", "boba", "guard", "mercenary", "bib"] * 2 + ["leia", "luke", "jabba", "c3po", "rancor"])


def palace_table(rng):
    options = {"agenda": rng.choice(list(AGENDAS)), "tokens": 2, "copies": rng.choice([{}, THICK])}
    return palace.CarelessTable(start("jabbas-palace", "table", rng.randint(2, 6), **options), rng)


def sabacc_table(rng):
    options = {"ranking": rng.choice(["simple", "named-hands"]), "draw": rng.choice(["then-discard", "discard-first"])}
    return sabacc.CarelessTable(start("sabacc", "table", rng.randint(2, 8), hands=1, **options), rng)


@pytest.mark.parametrize("sit_down", [palace_table, sabacc_table])
def test_each_game_has_the_result_that_its_table_had_and_is_not_flagged(sit_down, request):
    kinds = Counter()
    for seed in range(3000 if request.config.getoption("--full") else 1000):
        table = sit_down(Random(seed))
        while not table.match.finished:
            table.play_deal()
            assert (list(table.match.scores), table.match.findings) == (table.tokens, ()), seed
        kinds.update(noted.kind for noted in table.match.irregularities)
    assert min(kinds[kind] for kind in get_args(Kind)) > 20
