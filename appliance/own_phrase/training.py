"""Fits the classifier to the lessons, by Adam."""

import numpy as np
from numpy.random import Generator

from appliance.listening.classifier import EVERY, Classifier
from appliance.listening.embedding import STEP_S, WIDTH, Floats
from appliance.own_phrase.lessons import Lessons

# Tuned against bench/wake_phrase.py. The blur is what carries it from two voices to everybody's.
_HIDDEN, _BLUR, _DROPPED, _DECAY = 64, 1.0, 0.2, 0.05
_STEPS, _RATE, _YES, _NO = 1500, 2e-3, 64, 192
_WHITENING_FLOOR = 0.1
_FEWEST_TAKEN = 5
# The phrase is far rarer in a kitchen than in the lessons. This puts its scores on the same scale
# as the built-in engines', so that one table of sensitivities serves both.
_RARITY = 3.5


def trained(lessons: Lessons, phrase_s: float, chance: Generator) -> Classifier:
    taken = max(round(phrase_s / STEP_S / EVERY) - 1, _FEWEST_TAKEN)
    back = EVERY * np.arange(taken)[::-1]
    mean = lessons.rows.mean(axis=0)
    whitening = _whitening(lessons.rows[::10] - mean)
    rows = lessons.rows @ whitening
    rows -= mean @ whitening
    weights = [
        _random((taken * WIDTH, _HIDDEN), chance),
        np.zeros(_HIDDEN, np.float32),
        _random((_HIDDEN,), chance),
        np.zeros(1, np.float32),
    ]
    means, squares = ([np.zeros_like(some) for some in weights] for _ in range(2))
    for step in range(_STEPS):
        ends = np.concatenate([chance.choice(lessons.yes, _YES), chance.choice(lessons.no, _NO)])
        slopes = _slopes(weights, rows[ends[:, None] - back].reshape(len(ends), -1), chance)
        rate = _RATE * (1 - step / _STEPS)
        for some, slope, usual, square in zip(weights, slopes, means, squares, strict=True):
            usual += 0.1 * (slope - usual)
            square += 0.01 * (slope * slope - square)
            some -= rate * (usual / (np.sqrt(square) + 1e-8) + _DECAY * some)
    inner = whitening @ weights[0].reshape(taken, WIDTH, _HIDDEN)
    inner_bias = weights[1] - (mean @ inner).sum(axis=0)
    return Classifier(inner, inner_bias, weights[2], weights[3] - np.float32(_RARITY))


def _slopes(weights: list[Floats], batch: Floats, chance: Generator) -> list[Floats]:
    """Of the cross-entropy, for a batch whose first examples are the phrase."""
    inner, inner_bias, outer, outer_bias = weights
    blurred = batch + _BLUR * chance.standard_normal(batch.shape, np.float32)
    kept = chance.random((len(batch), _HIDDEN), np.float32) > _DROPPED
    hidden = (blurred @ inner + inner_bias).clip(0) * kept / np.float32(1 - _DROPPED)
    scores = 1 / (1 + np.exp(-(hidden @ outer + outer_bias).clip(-30, 30)))
    errors = (scores - (np.arange(len(batch)) < _YES)) / len(batch)
    blame = np.outer(errors, outer) * (hidden > 0)
    return [blurred.T @ blame, blame.sum(axis=0), hidden.T @ errors, errors.sum(keepdims=True)]


def _whitening(centred: Floats) -> Floats:
    variances, directions = np.linalg.eigh(np.cov(centred.T))
    matrix = directions / np.sqrt(variances + _WHITENING_FLOOR * variances.mean())
    return np.asarray(matrix / (centred @ matrix).std(), np.float32)


def _random(shape: tuple[int, ...], chance: Generator) -> Floats:
    return chance.normal(0, shape[0] ** -0.5, shape).astype(np.float32)
