"""Plays seeded random games with another implementation of Tamerlane chess, for tests/corpus.

usage: tamerlane_referee.py FOLDER <POSITIONS >RECORDS

FOLDER holds tamerlane_oracle.py. Each position of each game gives a record with its legal moves as
`expected`, and with a game that should lead to it as `came_by`.
"""
import json
import random
import sys

sys.path.insert(0, sys.argv[1])
import tamerlane_oracle as oracle

PLIES = 25

for seed, start in enumerate(sys.stdin.read().splitlines()):
    chooser, position, played = random.Random(seed), oracle.parse(start), []
    while position and len(played) < PLIES:
        successors = dict(oracle.successors(position))
        moves = sorted(successors)
        game = {"tags": {}, "fen": start, "moves": played}
        print(json.dumps({"fen": oracle.text_of(position), "expected": moves, "came_by": game}))
        played = played + [chooser.choice(moves or [None])]
        position = successors.get(played[-1])
