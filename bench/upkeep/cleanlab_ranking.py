"""Ranks labels with cleanlab, on out-of-fold probabilities from each of two models. Prints the first 30 of each."""

import json
import sys

import numpy as np
from cleanlab.rank import get_label_quality_scores
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

models = [make_pipeline(StandardScaler(), LogisticRegression(max_iter=1000)), RandomForestClassifier(random_state=0)]


def suspects(case, model):
    labels = np.array(case["labels"])
    chances = cross_val_predict(model, np.array(case["features"]), labels, cv=5, method="predict_proba")
    return np.argsort(get_label_quality_scores(labels, chances))[:30].tolist()


with open(sys.argv[1]) as file:
    cases = json.load(file)
print(json.dumps([[suspects(case, model) for case in cases] for model in models]))
