// The baseline, as a worker: M/M/1 at load 0.9, written by hand for speed and nothing else.

const PLACES = 1 << 16;

/** @param {number} customers */
function meanResponse(customers) {
  const arrivals = new Float64Array(PLACES);
  let arrived = 0;
  let served = 0;
  let total = 0;
  let nextArrival = -Math.log(1 - Math.random()) / 0.9;
  let nextDeparture = Infinity;
  while (served < customers) {
    if (nextArrival < nextDeparture) {
      if (arrived === served) nextDeparture = nextArrival - Math.log(1 - Math.random());
      arrivals[arrived++ & (PLACES - 1)] = nextArrival;
      nextArrival -= Math.log(1 - Math.random()) / 0.9;
    } else {
      total += nextDeparture - arrivals[served++ & (PLACES - 1)];
      nextDeparture = served < arrived ? nextDeparture - Math.log(1 - Math.random()) : Infinity;
    }
  }
  return total / customers;
}

/** @param {MessageEvent<number>} event */
onmessage = ({ data }) => {
  const start = performance.now();
  const mean = meanResponse(data);
  postMessage({ time: performance.now() - start, mean });
};
