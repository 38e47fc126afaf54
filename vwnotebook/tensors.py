"""Converting lists and tensors to NumPy arrays, without importing any tensor library."""

from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray


def tensor_to_numpy(value: Any) -> Any:
    """Return a tensor as a NumPy array, and anything else as it is.

    A PyTorch tensor may record gradients, be on a GPU, or have a type that NumPy lacks.
    """
    is_tensor = hasattr(value, "detach") and hasattr(value, "cpu")  # An open file has `detach` too.
    if not is_tensor:
        return value
    tensor = value.detach().cpu()
    if "bfloat16" in str(getattr(tensor, "dtype", "")):
        tensor = tensor.float()
    return tensor.numpy()


def as_array(value: object, dtype: DTypeLike | None = None) -> NDArray[Any]:
    """Convert a value as `np.asarray` does, but also take tensors and lists that hold them.

    The masked values of a masked array become NaN.
    """
    array_like = tensor_to_numpy(value)
    if hasattr(array_like, "filled") and np.ma.is_masked(array_like):
        array_like = array_like.astype(float).filled(np.nan)
    try:
        return np.asarray(array_like, dtype)
    except (RuntimeError, TypeError):  # PyTorch raises these for a tensor inside a list.
        if not isinstance(array_like, list | tuple):
            raise
        return np.asarray([as_array(item) for item in array_like], dtype)
