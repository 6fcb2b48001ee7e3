"""From torch layers to the arrays that `nutgraf.weights` and `syntax.recurrent` compute with."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from torch import Tensor, nn

Arrays = dict[str, NDArray[Any]]


def export(module: nn.Module) -> Arrays:
    """Each layer under its own name, in half precision, and the table `words` in bytes."""
    arrays = {name: _numpy(value) for name, value in module.named_parameters(recurse=False)}
    for name, layer in module.named_modules():
        if isinstance(layer, nn.Linear):
            arrays |= {name: _numpy(layer.weight).T, f"{name}_bias": _numpy(layer.bias)}
        elif isinstance(layer, nn.Embedding):
            arrays[name] = _numpy(layer.weight)
        elif isinstance(layer, nn.LSTM):
            arrays |= _lstm_arrays(layer)
    halved: Arrays = {name: array.astype(np.float16) for name, array in arrays.items()}
    if (table := arrays.get("words")) is not None:
        scales = np.abs(table).max(axis=1, keepdims=True).clip(1e-3) / 127
        halved["words"] = (table / scales).round().astype(np.int8)
        halved["word_scales"] = scales.astype(np.float16)
    return halved


def _lstm_arrays(lstm: nn.LSTM) -> Arrays:
    def both_ways(name: str) -> NDArray[Any]:
        """With the parts of the three sigmoid gates halved."""
        both = np.stack([_numpy(lstm.get_parameter(name + way)).T for way in ("", "_reverse")])
        scaled: NDArray[Any] = both * np.repeat((0.5, 0.5, 1, 0.5), lstm.hidden_size)
        return scaled

    arrays = {}
    for layer in range(lstm.num_layers):
        arrays[f"input{layer}"] = both_ways(f"weight_ih_l{layer}")
        arrays[f"recurrent{layer}"] = both_ways(f"weight_hh_l{layer}")
        biases = both_ways(f"bias_ih_l{layer}") + both_ways(f"bias_hh_l{layer}")
        arrays[f"input{layer}_bias"] = biases[:, None]
    return arrays


def _numpy(tensor: Tensor) -> NDArray[Any]:
    return tensor.detach().numpy()
