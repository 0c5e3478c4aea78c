"""scikit-learn on the matrices that bench/models.ts wrote. Usage: peer.py FOLDER.

Each model runs with scikit-learn's own settings and with ours; the caller takes the better.
"""

import json
import sys
import time
import warnings
from pathlib import Path

import numpy as np
from sklearn.calibration import CalibratedClassifierCV
from sklearn.cluster import KMeans
from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import LinearRegression, LogisticRegression, Perceptron, Ridge, SGDClassifier
from sklearn.naive_bayes import CategoricalNB, GaussianNB
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.neural_network import MLPClassifier, MLPRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import KBinsDiscretizer
from sklearn.svm import SVC, SVR
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

warnings.simplefilter("ignore")
folder = Path(sys.argv[1])
plan = json.loads((folder / "plan.json").read_text())


def read(name, columns=plan["columns"]):
    return np.fromfile(folder / name, np.float32).reshape(-1, columns)


class NamedClusters:
    """Clusters the unlabelled reference, and names each cluster by its commonest label."""

    def __init__(self, clusters, reference):
        self.clusters, self.reference = KMeans(clusters), reference

    def fit(self, x, y):
        self.counts = np.tile(np.bincount(y) / len(y), (self.clusters.n_clusters, 1))
        np.add.at(self.counts, (self.clusters.fit(self.reference).predict(x), y), 1)
        return self

    def predict(self, x):
        return self.counts.argmax(axis=1)[self.clusters.predict(x)]


def variants(name, scores, ours, reference):
    network = MLPRegressor if scores else MLPClassifier
    match name:
        case "softmax":
            return [LogisticRegression(), SGDClassifier("log_loss")]
        case "perceptron":
            return [Perceptron(), SGDClassifier("perceptron", learning_rate="constant", eta0=1, average=True)]
        case "neural-net" | "deep-net":
            sizes = [ours["neurons"]] * ours["layers"]
            return [network(hidden_layer_sizes=[100] * ours["layers"]), network(hidden_layer_sizes=sizes, activation=ours.get("activation", "tanh"), alpha=1)]
        case "svm":
            same = {"C": ours["cost"], "gamma": ours["gamma"] / plan["columns"]}
            if scores:
                return [SVR(), SVR(**same)]
            return [CalibratedClassifierCV(svc, cv=2, ensemble=False) for svc in (SVC(), SVC(**same))]
        case "knn":
            neighbours = KNeighborsRegressor if scores else KNeighborsClassifier
            return [neighbours(), neighbours(ours["neighbours"], weights="distance")]
        case "k-means":
            return [NamedClusters(ours["clusters"], reference)]
        case "naive-bayes":
            bins = KBinsDiscretizer(ours["bins"], encode="ordinal")
            return [GaussianNB(), make_pipeline(bins, CategoricalNB(alpha=ours["smoothing"]))]
        case "tree":
            tree = DecisionTreeRegressor if scores else DecisionTreeClassifier
            criterion = "squared_error" if scores else "entropy"
            return [tree(), tree(criterion=criterion, max_depth=ours["depth"], min_samples_leaf=ours["smallestLeaf"])]
        case "forest":
            forest = RandomForestRegressor if scores else RandomForestClassifier
            return [forest(), forest(ours["trees"], max_features=ours["featureShare"])]
        case "linear":
            return [LinearRegression(), Ridge(ours["penalty"])]
        case "polynomial":
            return [KernelRidge(ours["penalty"], kernel="poly", degree=ours["degree"])]
    return []


def load(case):
    answers = read(f"{case['name']}.answers", 1).ravel()
    return read(f"{case['name']}.labelled"), answers if case["scores"] else answers.astype(int)


def milliseconds(model, x, y, pool):
    times = []
    while len(times) < plan["repeats"] and sum(times) < 1000:
        start = time.perf_counter()
        model.fit(x, y)
        getattr(model, "predict_proba", model.predict)(pool)
        times.append(1000 * (time.perf_counter() - start))
    return min(times)


np.random.seed(0)
pool = read("pool")
results = []
for model in plan["models"]:
    cases = [case for case in plan["cases"] if case["scores"] == model["scores"]]

    def make(case):
        return variants(model["name"], model["scores"], model["settings"], read(f"{case['name']}.reference"))

    predictions = [
        [variant.fit(*load(case)).predict(read(f"{case['name']}.test")).round(4).tolist() for variant in make(case)]
        for case in cases
    ]
    times = [milliseconds(variant, *load(cases[0]), pool) for variant in make(cases[0])]
    results.append({"predictions": predictions, "times": times})
(folder / "results.json").write_text(json.dumps(results))
