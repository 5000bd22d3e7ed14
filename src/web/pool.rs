//! The workers, one per core, and the jobs that they hold.

use std::cell::RefCell;

use js_sys::{Array, Function, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

use super::dom;
use super::shell::{self, Shell, ShellId};
use crate::experiments::jobs::{Job, Progress};

/// A cancelled job gets this long to end by itself, since a new worker costs about as much.
const GRACE: f64 = 40.0;

/// How often the page is redrawn while outcomes come in, in milliseconds.
const REDRAW_EVERY: f64 = 80.0;

/// A redraw takes a core from the workers, so the next waits this many times as long.
const REST: f64 = 12.0;

/// An outcome of more bytes than this is read in one task and drawn in the next.
const LARGE_OUTCOME: u32 = 100_000;

struct Member {
    worker: Worker,
    job: Job,
    /// When the job was sent.
    sent: f64,
}

thread_local! {
    /// The workers with no job, which a lesson's figures share.
    static IDLE: RefCell<Vec<Worker>> = const { RefCell::new(Vec::new()) };
}

pub struct Pool {
    spawn: Function,
    members: Vec<Member>,
    on_message: JsValue,
    on_error: JsValue,
    redraw_due: bool,
    redraw_took: f64,
    /// A job is lost, so no run can be finished until the page is reloaded.
    is_broken: bool,
}

impl Pool {
    pub fn new(id: ShellId, spawn: Function) -> Self {
        let on_message = move |event: MessageEvent| id.with(|shell| shell.receive(&event));
        let on_error = move || {
            id.with(|shell| {
                shell.pool.give_up("a worker has died");
                shell.refresh();
            });
        };
        Self {
            spawn,
            members: Vec::new(),
            on_message: Closure::<dyn Fn(MessageEvent)>::new(on_message).into_js_value(),
            on_error: Closure::<dyn Fn()>::new(on_error).into_js_value(),
            redraw_due: false,
            redraw_took: 0.0,
            is_broken: false,
        }
    }

    pub fn is_broken(&self) -> bool {
        self.is_broken
    }

    fn give_up(&mut self, cause: &str) {
        self.members.drain(..).for_each(|member| member.worker.terminate());
        self.is_broken = true;
        shell::fail(cause);
    }

    fn hire(&mut self) -> Option<Worker> {
        let spawned = || self.spawn.call0(&JsValue::NULL).map(Worker::unchecked_from_js).ok();
        let Some(worker) = IDLE.with_borrow_mut(Vec::pop).or_else(spawned) else {
            self.give_up("no worker can be started");
            return None;
        };
        worker.set_onmessage(Some(self.on_message.unchecked_ref()));
        worker.set_onerror(Some(self.on_error.unchecked_ref()));
        Some(worker)
    }
}

impl Shell {
    /// Ends the jobs that are no longer wanted, and gives every free core a new one.
    pub fn dispatch(&mut self) {
        let (pool, mut runs, now) = (&mut self.pool, self.lab.runs(), dom::now());
        pool.members.retain(|member| {
            let (is_wanted, has_grace) = (runs.still_wants(&member.job), now - member.sent < GRACE);
            match (is_wanted, has_grace) {
                (true, _) => {}
                (false, true) => self.id.after(GRACE, Self::dispatch),
                (false, false) => member.worker.terminate(),
            }
            is_wanted || has_grace
        });

        if pool.is_broken {
            return runs.stop();
        }
        let cores = (dom::window().navigator().hardware_concurrency() as usize).max(1);
        while pool.members.len() < cores
            && let Some(job) = runs.take_job()
        {
            let Some(worker) = pool.hire() else { return };
            let order = Array::of3(&job.name.into(), &Uint8Array::from(&job.experiment[..]), &job.number.into());
            let _ = worker.post_message(&order);
            pool.members.push(Member { worker, job, sent: now });
        }
    }

    /// A worker sends `[fraction, outcome]`, with no fraction when the job is done.
    fn receive(&mut self, event: &MessageEvent) {
        let message: Array = event.data().unchecked_into();
        let (sender, members) = (event.target(), &mut self.pool.members);
        let Some(place) = members.iter().position(|member| sender.as_ref() == Some(&member.worker)) else {
            return;
        };
        let (fraction, job) = (message.get(0).as_f64(), members[place].job.clone());
        if fraction.is_none() {
            IDLE.with_borrow_mut(|idle| idle.push(members.swap_remove(place).worker));
        }
        let wanted = self.lab.runs().still_wants(&job);
        let outcome = Uint8Array::unchecked_from_js(message.get(1));
        let is_large = outcome.length() > LARGE_OUTCOME;
        if wanted {
            self.lab.runs().deliver(&job, fraction, &outcome.to_vec());
        }
        self.dispatch();

        if wanted && self.lab.runs().progress() == Progress::Done {
            if is_large { self.id.after(0.0, Self::refresh) } else { self.refresh() }
        } else if wanted && !std::mem::replace(&mut self.pool.redraw_due, true) {
            self.id.after(REDRAW_EVERY.max(REST * self.pool.redraw_took), Self::redraw);
        }
    }

    fn redraw(&mut self) {
        let start = dom::now();
        self.refresh();
        (self.pool.redraw_due, self.pool.redraw_took) = (false, dom::now() - start);
    }
}
