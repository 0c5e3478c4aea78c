"""Prints the seconds that pandas takes to put a CSV of candles into SQLite, without its start-up."""

import sqlite3
import sys
import time

import pandas as pd

started = time.perf_counter()
candles = pd.read_csv(sys.argv[1], parse_dates=["time"])
with sqlite3.connect(sys.argv[2]) as database:
    candles.to_sql("candles", database, index=False, if_exists="replace")
print(time.perf_counter() - started)
