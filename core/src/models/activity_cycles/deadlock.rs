//! Finds entities that will wait for ever.

use super::diagram::Arc;
use super::rules::Holdings;
use super::{Event, Run};

impl Run {
    /// The queues whose entities can never move again. It takes the most hopeful view of all that is
    /// under way, so it may find a deadlock late, but never one that is not there.
    pub fn deadlock(&self, holdings: &Holdings) -> Vec<usize> {
        let (model, nodes) = (&self.model, &self.model.diagram.nodes);
        let mut will_run = vec![false; nodes.len()];
        for notice in self.calendar.notices() {
            if let Event::Arrival { source: node } | Event::End { activity: node, .. } = notice.event {
                will_run[node] = true;
            }
        }
        // A source that has run dry leaves servers idle for good, which is no deadlock.
        let drained = (0..nodes.len()).any(|node| nodes[node].is_source() && !will_run[node]);

        let (mut fed, mut may_start) = (vec![false; nodes.len()], vec![false; nodes.len()]);
        let waits = |arc: Arc| model.lane(arc).is_some_and(|lane| !model.spots[arc.from].lanes[lane].is_empty());
        let mut ending: Vec<usize> = (0..nodes.len()).filter(|&node| will_run[node]).collect();
        let mut to_test: Vec<usize> = (0..nodes.len()).filter(|&node| nodes[node].is_activity()).collect();
        while let Some(activity) = to_test.pop() {
            let takes = nodes[activity].resources().0;
            let needed = |resource| takes.iter().filter(|&&other| other == resource).count();
            if model.spots[activity].inputs.iter().all(|&arc| fed[arc.from] || waits(arc))
                && takes.iter().all(|&resource| fed[resource] || model.free(resource) >= needed(resource))
                && !std::mem::replace(&mut may_start[activity], true)
            {
                ending.push(activity);
            }
            for node in ending.drain(..) {
                let freed =
                    model.spots[node].outputs.iter().map(|arc| arc.to).chain(nodes[node].resources().1.iter().copied());
                for next in freed.filter(|&next| !std::mem::replace(&mut fed[next], true)) {
                    to_test.extend(&model.spots[next].wanted_by);
                }
            }
        }

        let is_stuck = |&queue: &usize| {
            let exits = &model.spots[queue].outputs;
            let hopeless = |arc: &Arc| {
                waits(*arc) && exits.iter().all(|exit| model.lane(*exit) != model.lane(*arc) || !may_start[exit.to])
            };
            let holds = |arc: &Arc| holdings.get(&(arc.class, queue)).is_some_and(|held| !held.is_empty());
            nodes[queue].is_queue() && exits.iter().any(|arc| hopeless(arc) && (!drained || holds(arc)))
        };
        (0..nodes.len()).filter(is_stuck).collect()
    }
}
