"""Times scikit-learn's rounds on a JSON file of texts and answers: fit, score every text, pick ten."""

import json
import sys
import time

import numpy as np
from scipy.sparse import hstack
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

BATCH, REPEATS = 10, 9
with open(sys.argv[1], encoding="utf-8") as file:
    given = json.load(file)
texts, answers = given["texts"], np.array(given["answers"])
labels = len(answers)


def timed(work):
    start = time.perf_counter()
    return work(), 1000 * (time.perf_counter() - start)


def chances(pool):
    return LogisticRegression(class_weight="balanced").fit(pool[:labels], answers).predict_proba(pool)[labels:]


def margin(pool):
    ranked = np.sort(chances(pool), axis=1)
    return np.argpartition(ranked[:, -1] - ranked[:, -2], BATCH)[:BATCH]


def vote(pools):
    votes = np.stack([chances(pool).argmax(1) for pool in pools])
    shares = np.stack([(votes == each).mean(0) for each in np.unique(answers)])
    return np.argpartition((shares * np.log(shares + 1e-9)).sum(0), BATCH)[:BATCH]


words, for_words = timed(lambda: TfidfVectorizer(ngram_range=(1, 2), min_df=2).fit_transform(texts))
grams, for_grams = timed(lambda: TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 5), min_df=2).fit_transform(texts))
both = hstack([words, grams], format="csr")
rounds = {"words": lambda: margin(words), "both": lambda: margin(both), "committee": lambda: vote([words, grams])}
medians = {name: np.median([timed(work)[1] for _ in range(REPEATS)]) for name, work in rounds.items()}
print(json.dumps({**medians, "features": for_words + for_grams}))
