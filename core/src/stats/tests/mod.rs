mod goodness_of_fit;
mod long_runs;
mod quantiles;
mod reference;
mod stopping;
