"""eole, with the same shape, optimiser and batch size as Joey NMT."""

import json
from pathlib import Path

from toolkit import STEPS_BETWEEN_CHECKPOINTS, Toolkit

MODEL = {
    "architecture": "custom",
    "hidden_size": 192,
    "transformer_ff": 512,
    "heads": 4,
    "share_embeddings": True,
    "encoder": {"layers": 3, "encoder_type": "transformer"},
    "decoder": {"layers": 1, "decoder_type": "transformer"},
    "share_decoder_embeddings": True,
    "embeddings": {"word_vec_size": 192, "position_encoding_type": "Rotary"},
}
TRAINING = {
    "optim": "adamw",
    "adam_beta2": 0.98,
    "decay_method": "noam",
    "warmup_steps": 400,
    "label_smoothing": 0.1,
    "learning_rate": 0.002 * (192 * 400) ** 0.5,
    "normalization": "tokens",
    "batch_size": 1500,
    "batch_type": "tokens",
    "dropout": [0.0],
    "attention_dropout": [0.0],
    "param_init_method": "xavier_uniform",
    "compute_dtype": "fp32",
    "num_workers": 0,
    "bucket_size": 32768,
    "train_steps": 10**6,
    "save_checkpoint_steps": STEPS_BETWEEN_CHECKPOINTS,
    "self_attn_backend": "pytorch",
}
SEARCH = "--src /dev/stdin --beam_size 4 --batch_size 256 --self_attn_backend pytorch".split()


class Eole(Toolkit):
    name = "eole"

    def command(self, step: int | None = None) -> list[str]:
        here, program = self.folder, str(Path(self.python).with_name("eole"))
        if step:
            predict = [program, "predict", "--model_path", f"{here}/model/step_{step}", *SEARCH]
            return [
                "sh",
                "-c",
                '"$@" --output "$0" >&2 && cat "$0"',
                f"{here}/output.txt",
                *predict,
            ]  # not to a pipe
        pieces = {f"{side}_subword_model": f"{here}/sp.model" for side in ("src", "tgt")}
        config = {
            "src_vocab": f"{here}/vocab.txt",
            "share_vocab": True,
            "seed": 42,
            "model": MODEL,
            "data": {"corpus": {"path_src": f"{here}/train.fr", "path_tgt": f"{here}/train.en"}},
            "transforms": ["sentencepiece"],
            "transforms_configs": {"sentencepiece": pieces},
            "training": TRAINING | {"model_path": f"{here}/model"},
        }
        (here / "train.yaml").write_text(json.dumps(config))
        return [program, "train", "--config", f"{here}/train.yaml"]

    def has_saved(self, step: int) -> bool:
        return (self.folder / "model/config.json").resolve().parent.name == f"step_{step}"
