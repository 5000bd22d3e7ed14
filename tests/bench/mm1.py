"""M/M/1 at load 0.9, as SimPy's manual would write it. Prints the seconds taken and the mean response."""

import random
import sys
import time
from collections.abc import Generator

import simpy

Process = Generator[simpy.Event, None, None]


def mean_response(customers: int) -> float:
    env = simpy.Environment()
    server = simpy.Resource(env)
    total = 0.0

    def customer() -> Process:
        nonlocal total
        arrival = env.now
        with server.request() as turn:
            yield turn
            yield env.timeout(random.expovariate(1.0))
        total += env.now - arrival

    def source() -> Process:
        for _ in range(customers):
            yield env.timeout(random.expovariate(0.9))
            env.process(customer())

    env.process(source())
    env.run()
    return total / customers


random.seed(1)
start = time.perf_counter()
mean = mean_response(int(sys.argv[1]))
print(time.perf_counter() - start, mean)
