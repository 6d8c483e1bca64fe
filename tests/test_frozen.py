import pickle
from dataclasses import dataclass, field, replace
from itertools import product

from rulepress.frozen import frozen


def made_with(decorator):
    @decorator
    class Token:
        name: str
        sides: tuple[int, ...] = ()
        note: str = field(default="", compare=False, repr=False)

    return Token


@frozen
class Blank:
    pass


@frozen
class Coin:
    worth: int


@frozen
class OldCoin(Coin):
    def __hash__(self):
        return 7


def test_values_compare_and_show_as_those_of_a_frozen_dataclass():
    ours, usual = made_with(frozen), made_with(dataclass(frozen=True))
    values = list(product(("a", "b"), ((), (1, 2)), ("x", "y")))
    for one, other in product(values, values):
        assert (ours(*one) == ours(*other)) == (usual(*one) == usual(*other))
    assert [repr(ours(*it)) for it in values] == [repr(usual(*it)) for it in values]
    assert len({ours(*it) for it in values}) == 4


def test_a_value_equals_only_those_of_its_own_class():
    assert Blank() == Blank()
    assert len({Blank(), Blank(), Coin(1), Coin(1), OldCoin(1), 1, (1,)}) == 5
    assert Coin(1) != OldCoin(1)


def test_a_class_keeps_a_method_of_its_own():
    assert hash(OldCoin(1)) == 7


def test_a_value_is_copied_and_sent_to_other_processes():
    assert pickle.loads(pickle.dumps(replace(Coin(1), worth=2))) == Coin(2)
