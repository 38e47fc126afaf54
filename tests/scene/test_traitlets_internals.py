"""The assumptions in fields/traitlets_internals.py, checked on a class of traitlets alone."""

import copy

import traitlets

from vwnotebook.fields.traitlets_internals import (
    SHADOWED_METHOD,
    VALUES_ATTRIBUTE,
    trait_value_dict,
)


class Counter(traitlets.HasTraits):
    count = traitlets.Int()


def test_values_are_kept_by_name_in_one_dict_for_each_object():
    counter, other = Counter(), Counter()
    values = trait_value_dict(counter)
    with counter.hold_trait_notifications():
        counter.count = 1
    assert values["count"] == 1
    values["count"] = 2
    assert (counter.count, other.count) == (2, 0)
    assert trait_value_dict(counter) is values


def test_the_dict_exists_before_init_runs():
    assert isinstance(trait_value_dict(Counter.__new__(Counter)), dict)


def test_the_pickled_state_has_a_copy_of_the_dict():
    counter = Counter(count=1)
    saved_values = counter.__getstate__()[VALUES_ATTRIBUTE]
    assert saved_values == trait_value_dict(counter)
    assert saved_values is not trait_value_dict(counter)


def test_keys_that_name_no_trait_are_copied_and_otherwise_ignored():
    counter = Counter(count=1)
    trait_value_dict(counter)["_extra"] = 2
    assert counter.trait_values() == {"count": 1}
    assert trait_value_dict(copy.deepcopy(counter))["_extra"] == 2


def test_a_hold_adds_only_the_shadowed_method_to_the_object():
    counter = Counter()
    attributes = set(vars(counter))
    with counter.hold_trait_notifications():
        assert set(vars(counter)) - attributes == {SHADOWED_METHOD}
    assert set(vars(counter)) == attributes
