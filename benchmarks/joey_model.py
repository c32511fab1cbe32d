"""Give one of our Transformers to Joey NMT, so that both search with the same weights.

Joey NMT's layer norm subtracts the mean and ours does not, so its translations are close to ours but not equal.
"""

import json
import subprocess
from pathlib import Path
from typing import Any

import numpy as np

from nmt_nbs.internals.codec import Codec
from nmt_nbs.internals.folders import ModelFolder
from nmt_nbs.internals.weights import load_model
from nmt_nbs.model.transformer import position_waves
from nmt_nbs.preprocessing.vocabulary import PAD, SPECIAL_TOKENS, UNK

TO_CHECKPOINT = """
import sys, numpy, torch
state = {name: torch.tensor(array) for name, array in numpy.load(sys.argv[1]).items()}
torch.save({"model_state": state}, sys.argv[2])
"""


def _attention(name: str, layer: Any) -> dict[str, np.ndarray]:
    keys, values = np.split(np.asarray(layer.key_value.kernel).T, 2)
    parts = {"q": np.asarray(layer.query.kernel).T, "k": keys, "v": values, "output": np.asarray(layer.merge.kernel).T}
    return {f"{name}.{part}_layer": matrix for part, matrix in parts.items()}


def _block(block: Any) -> dict[str, np.ndarray]:
    own, cross, feed_forward = block.self_attention, block.cross_attention, block.feed_forward
    layers = {
        "feed_forward.layer_norm": feed_forward.norm.gain,
        "feed_forward.pwff_layer.0": np.asarray(feed_forward.widen.kernel).T,
        "feed_forward.pwff_layer.3": np.asarray(feed_forward.narrow.kernel).T,
    }
    if not cross:
        return layers | _attention("src_src_att", own) | {"layer_norm": own.norm.gain}
    layers |= {"x_layer_norm": own.norm.gain, "dec_layer_norm": cross.norm.gain}
    return layers | _attention("trg_trg_att", own) | _attention("src_trg_att", cross)


def _state(model: Any) -> dict[str, np.ndarray]:
    embedding = np.array(model.embedding)
    embedding[[PAD, UNK]] = embedding[[UNK, PAD]]  # Joey NMT numbers these two the other way round
    state = {f"{name}.weight": embedding for name in ("src_embed.lut", "trg_embed.lut", "decoder.output_layer")}
    for side in ("encoder", "decoder"):
        state[f"{side}.pe.pe"] = np.asarray(position_waves(np.arange(5000), model.width))[None]
        layers = {"layer_norm": getattr(model, f"{side}_norm").gain}
        for number, block in enumerate(getattr(model, side)):
            layers |= {f"layers.{number}.{name}": weight for name, weight in _block(block).items()}
        for name, weight in layers.items():
            state[f"{side}.{name}.weight"] = np.asarray(weight)
            state[f"{side}.{name}.bias"] = np.zeros(weight.shape[0], "float32")
    return state


def _config(settings: dict[str, Any], out: Path) -> dict[str, Any]:
    side = {"level": "word", "voc_file": str(out / "vocab.txt")}
    stack = {"type": "transformer", "layer_norm": "pre", "num_heads": settings["heads"]}
    stack |= {"hidden_size": settings["width"], "ff_size": settings["hidden_width"]}
    stack["embeddings"] = {"embedding_dim": settings["width"], "scale": True}
    model = {part: stack | {"num_layers": settings[f"{part}_layers"]} for part in ("encoder", "decoder")}
    search = {"beam_size": 4, "beam_alpha": 1.0, "batch_size": 64, "batch_type": "sentence"}
    return {
        "name": "benchmark",
        "model_dir": str(out),
        "use_cuda": False,
        "data": {"test": "unused", "dataset_type": "plain", "src": side | {"lang": "fr"}, "trg": side | {"lang": "en"}},
        "training": {"batch_size": 64},
        "testing": search | {"load_model": str(out / "model.ckpt"), "max_output_length": 100},
        "model": model | {"tied_embeddings": True, "tied_softmax": True},
    }


def write_joey_model(python: str, folder: ModelFolder, codec: Codec, out: Path) -> Path:
    """Write a Joey NMT model into `out`, and return the path of its configuration."""
    np.savez(out / "state.npz", allow_pickle=False, **_state(load_model(folder, codec)))
    subprocess.run([python, "-c", TO_CHECKPOINT, out / "state.npz", out / "model.ckpt"], check=True)
    (out / "vocab.txt").write_text("\n".join(codec.source.tokens[len(SPECIAL_TOKENS) :]), encoding="utf-8")
    (out / "config.yaml").write_text(json.dumps(_config(folder.manifest["settings"], out)))
    return out / "config.yaml"
