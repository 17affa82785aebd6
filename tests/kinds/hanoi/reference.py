"""Hanoi in the plainest way, as an oracle. A position is each disc's peg, smallest first."""

from collections import deque


def successors(position, pegs):
    for disc, source in enumerate(position):
        for target in "ABCD"[:pegs]:
            if target != source and not {source, target} & set(position[:disc]):
                yield source + target, position[:disc] + target + position[disc + 1 :]


def distances(goal, pegs):
    found, queue = {goal: 0}, deque([goal])
    while queue:
        position = queue.popleft()
        for _, after in successors(position, pegs):
            if after not in found:
                found[after] = found[position] + 1
                queue.append(after)
    return found


def replay(position, moves, pegs):
    for move in moves:
        position = dict(successors(position, pegs))[move]
    return position
