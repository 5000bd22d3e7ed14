mod long_runs;
mod quantiles;
mod reference;
mod stopping;
