from linker.methods.choosing import linkable
from linker.methods.declare import array_method
from linker.methods.problems import Choices, Problems


@array_method()
def prior(problems: Problems) -> Choices:
    """The most common sense: each spot `a` takes the `p` with the highest P(p|a), whatever the context.

    It is the baseline of Milne and Witten (2008) and of nearly every paper since.

    >>> from linker.methods.graphs.example import mercury
    >>> prior(mercury()).labels
    {0: 'Mercury (element)', 1: 'Sun', 2: 'Venus'}
    """
    return Choices(
        problems.spots[:-1],
        problems.commonness,
        linkable(problems, problems.commonness[problems.spots[:-1]]),
        parts={"commonness": problems.commonness},
        rule=lambda _: "It is the most common sense of this phrase.",
    )
