"""Joey NMT, with a small shape and batch, which reach the goal sooner on two cores."""

import json
from typing import Any

from toolkit import STEPS_BETWEEN_CHECKPOINTS, Toolkit

STACK = {
    "type": "transformer",
    "layer_norm": "pre",
    "num_heads": 4,
    "hidden_size": 192,
    "ff_size": 512,
    "dropout": 0.0,
    "embeddings": {"embedding_dim": 192, "scale": True},
}
MODEL = {
    "encoder": STACK | {"num_layers": 3},
    "decoder": STACK | {"num_layers": 1},
    "tied_embeddings": True,
    "tied_softmax": True,
    "initializer": "xavier_uniform",
    "embed_initializer": "xavier_uniform",
}
TRAINING = {
    "optimizer": "adamw",
    "adam_betas": [0.9, 0.98],
    "scheduling": "warmupinversesquareroot",
    "learning_rate": 0.002,
    "learning_rate_warmup": 400,
    "learning_rate_min": 0.0,
    "label_smoothing": 0.1,
    "normalization": "tokens",
    "batch_size": 1500,
    "batch_type": "token",
    "epochs": 100,
    "updates": 10**6,
    "overwrite": True,
    "shuffle": True,
    "validation_freq": STEPS_BETWEEN_CHECKPOINTS,
    "early_stopping_metric": "loss",
    "keep_best_ckpts": 1000,
}
SEARCH = {
    "beam_size": 4,
    "beam_alpha": 1.0,
    "batch_size": 32,
    "batch_type": "sentence",
    "max_output_length": 100,
}


class Joey(Toolkit):
    name = "Joey NMT"

    def command(self, step: int | None = None) -> list[str]:
        here, action = self.folder, "translate" if step else "train"
        side: dict[str, Any] = {"level": "bpe", "max_length": 64, "voc_file": f"{here}/vocab.txt"}
        side |= {
            "tokenizer_type": "sentencepiece",
            "tokenizer_cfg": {"model_file": f"{here}/sp.model"},
        }
        data: dict[str, Any] = {
            "train": f"{here}/train",
            "dev": f"{here}/valid",
            "dataset_type": "plain",
            "sample_dev_subset": 20,
        }
        data |= {"src": side | {"lang": "fr"}, "trg": side | {"lang": "en"}}
        search = SEARCH | ({"load_model": f"{here}/model/{step}.ckpt"} if step else {})
        config = {
            "name": "benchmark",
            "model_dir": f"{here}/model",
            "use_cuda": False,
            "data": data,
            "model": MODEL,
        }
        (here / f"{action}.yaml").write_text(
            json.dumps(config | {"training": TRAINING, "testing": search})
        )
        return [self.python, "-m", "joeynmt", action, f"{here}/{action}.yaml"]

    def has_saved(self, step: int) -> bool:
        return (self.folder / "model/latest.ckpt").resolve().stem == str(step)
