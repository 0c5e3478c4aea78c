"""Times scikit-activeml's rounds, and a plain numpy committee, on an N x 40 pool with 300 labels."""

import json
import sys
import time

import numpy as np
from skactiveml.classifier import SklearnClassifier
from skactiveml.pool import Badge, CoreSet, QueryByCommittee, UncertaintySampling
from sklearn.linear_model import LogisticRegression

LABELS, BATCH, MEMBERS, CLASSES = 300, 10, 5, [0, 1, 2, 3]
size = int(sys.argv[1])
rng = np.random.default_rng(0)
pool = rng.standard_normal((size, 40), dtype=np.float32)
answers = (pool[:LABELS, :4] + rng.standard_normal((LABELS, 4))).argmax(1)
known = np.r_[answers, np.full(size - LABELS, np.nan)]


def classifier():
    return SklearnClassifier(LogisticRegression(), classes=CLASSES)


def members(make):
    return [make().fit(pool[rows], answers[rows]) for rows in rng.integers(0, LABELS, (MEMBERS, LABELS))]


def numpy_committee():
    votes = np.stack([member.predict(pool) for member in members(LogisticRegression)])
    shares = np.stack([(votes == each).mean(0, dtype=np.float32) for each in CLASSES])
    return np.argpartition((shares * np.log(shares + 1e-9)).sum(0)[LABELS:], BATCH)[:BATCH]


rounds = {
    "margin": lambda: UncertaintySampling("margin_sampling").query(pool, known, classifier(), batch_size=BATCH),
    "furthest-first": lambda: CoreSet().query(pool, known, batch_size=BATCH),
    "badge": lambda: Badge().query(pool, known, classifier(), batch_size=BATCH),
    "vote-entropy": lambda: QueryByCommittee("vote_entropy").query(
        pool, known, members(classifier), fit_ensemble=False, batch_size=BATCH
    ),
    "numpy vote-entropy": numpy_committee,
}


def milliseconds(run):
    start = time.perf_counter()
    run()
    return 1000 * (time.perf_counter() - start)


repeats = 3 if size <= 100_000 else 1
print(json.dumps({name: np.median([milliseconds(run) for _ in range(repeats)]) for name, run in rounds.items()}))
