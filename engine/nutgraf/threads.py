"""How many threads numpy may use."""

import os

_LIMITS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


def use_one_thread() -> None:
    """A draft's matrices are so small that more threads cost more than they save.

    It takes effect only if numpy has yet to be imported.
    """
    for variable in _LIMITS:
        os.environ.setdefault(variable, "1")
