"""Our `lstm` beside the classic recipe: one-hot targets, global padding, and `predict` for each
token."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

import numpy as np
from bench import Bench
from timing import Row, in_turns, timed_call

from nmt_nbs.advanced.real_text.codec import Codec
from nmt_nbs.advanced.real_text.pairs import prepare_pairs
from nmt_nbs.advanced.real_text.pipeline import SourceReader, learn_reader
from nmt_nbs.advanced.real_text.segments import Splitter
from nmt_nbs.advanced.speed.epochs import pair_batches
from nmt_nbs.advanced.speed.learner import Learner
from nmt_nbs.advanced.speed.weights import build_model, load_model
from nmt_nbs.data.corpus import Pair
from nmt_nbs.inference.translator import Translator
from nmt_nbs.internals.settings import CLASSIC_RECIPE, Settings
from nmt_nbs.preprocessing.batches import make_batch, pad_sources
from nmt_nbs.preprocessing.vocabulary import EOS, SOS

import keras

STEPS, SENTENCES = 40, 40  # timed; the classic recipe is too slow to do the whole job


def _our_seconds_a_pair(translator: Translator, pairs: list[Pair]) -> float:
    codec, settings = translator.codec, Settings("lstm").plan(len(pairs))
    learner = Learner(build_model(settings, codec), settings)
    assert isinstance(codec.reader, SourceReader)
    ids = codec.encode(prepare_pairs(codec.reader, pairs[::8]))
    first, *batches = (batch for batch, _ in islice(pair_batches(ids, settings)(0, 0), STEPS + 1))
    learner.learn(first)
    seconds, _ = timed_call(lambda: list(map(learner.learn, batches)))
    return seconds / sum(len(batch[0]) for batch in batches)


def _classic_seconds_a_pair(pairs: list[Pair]) -> float:
    settings, reader = (
        CLASSIC_RECIPE.plan(len(pairs)),
        learn_reader(pairs[:9], ("fr", "en"), classic=True),
    )
    cleaned = prepare_pairs(reader, pairs)
    codec = Codec.learn(reader, cleaned, settings)
    source, previous, labels = make_batch(*codec.encode(cleaned))
    model = build_model(settings, codec)
    model.compile(
        "rmsprop", keras.losses.CategoricalCrossentropy(from_logits=True), jit_compile=False
    )

    def learn(rows: np.ndarray) -> Any:
        one_hot = (labels[rows, :, None] == np.arange(len(codec.target.tokens))).astype(np.float32)
        return model.train_on_batch((source[rows], previous[rows]), one_hot)

    first, *batches = np.random.default_rng(0).integers(len(source), size=(STEPS + 1, 25))
    learn(first)
    return timed_call(lambda: list(map(learn, batches)))[0] / (STEPS * 25)


class Half(keras.Model):
    """The encoder or the decoder, as a model that can `predict`."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__()
        self.function, self.built = function, True

    def call(self, inputs: Any) -> Any:
        return self.function(*inputs)


def _classic_decoder(translator: Translator) -> Callable[[str], str]:
    codec, model = translator.codec, load_model(translator.folder, translator.codec)

    def next_token(token: Any, state: Any) -> Any:
        features, state = model.decode(token, state)
        return model.logits(features), state

    encoder, decoder = Half(model.encode), Half(next_token)

    def greedy(text: str) -> str:
        padded = pad_sources([*codec.source.encode([text]), [EOS] * 60])[:1]
        state, tokens = encoder.predict((padded,), verbose=0), [SOS]
        while tokens[-1] != EOS and len(tokens) < 60:
            logits, state = decoder.predict((np.array([tokens[-1:]]), state), verbose=0)
            tokens.append(SOS + int(logits[0, 0, SOS:].argmax()))
        return codec.target.decode(tokens[1:-1])

    return lambda line: "".join(
        codec.reader.finish(part, greedy(part.text)) + part.after
        for part in Splitter(codec.reader).split(line)
    )


def classic(bench: Bench) -> Iterator[Row]:
    """Both decode greedily with the weights of our ten-minute `lstm`. Loading and tracing are left
    out."""
    translator, train = Translator.load(bench.trained("lstm")[0]), bench.parts.train
    ours, theirs = _our_seconds_a_pair(translator, train), _classic_seconds_a_pair(train)
    yield Row(
        "train `lstm` for an epoch", "the classic recipe", ours * len(train), theirs * len(train)
    )

    lines, decode = [source for source, _ in bench.parts.test], _classic_decoder(translator)
    translator.translate(lines[:1000], beam=1), decode(lines[0])
    [(ours, translations)] = in_turns([lambda: translator.translate(lines, beam=1)], bench.runs)
    sample = slice(None, None, len(lines) // SENTENCES)
    theirs, slow = timed_call(lambda: list(map(decode, lines[sample])))
    same = f"{np.equal(slow, translations[sample]).sum()} of {len(slow)} the same"
    theirs *= len(lines) / len(slow)
    yield Row(f"decode {len(lines):,} lines with `lstm`", "the classic recipe", ours, theirs, same)
