//! How tools other than ours spell a label, a count or a position.

use roxmltree::Node as Element;

use crate::labs::petri::attributes::Attribute;
use crate::models::petri::{Net, Position};

/// The usual distance from a node to its nearest neighbour, in a drawing of ours.
const SPACING: (f64, f64) = (75.0, 110.0);
const MARGIN: i32 = 60;

/// Whatever its namespace.
pub fn child<'a>(element: Element<'a, 'a>, name: &str) -> Option<Element<'a, 'a>> {
    element.children().find(|child| child.tag_name().name() == name)
}

/// The standard puts a label's value in `text`. Others use `value`, the label itself, or an attribute.
pub fn label<'a>(element: Element<'a, 'a>, name: &str) -> Option<&'a str> {
    let text = |holder: Element<'a, 'a>| {
        holder.children().filter(Element::is_text).filter_map(|text| text.text()).find(|text| !text.trim().is_empty())
    };
    let inner = child(element, name).and_then(|label| {
        let value = child(label, "text").or(child(label, "value")).map_or_else(|| text(label), text);
        value.or(label.attribute("value"))
    });
    inner.or(element.attribute(name)).map(str::trim).filter(|text| !text.is_empty())
}

/// PIPE writes `Default,3`, with a pair for each colour. `None` if a second colour is used.
pub fn uncoloured(count: &str) -> Option<(Option<&str>, &str)> {
    let words: Vec<&str> = count.split(',').map(str::trim).collect();
    if !words.len().is_multiple_of(2) || words[0].parse::<f64>().is_ok() {
        return Some((None, count));
    }
    let mut used = words.chunks(2).filter(|pair| pair[1] != "0");
    let first = used.next().map_or((None, "0"), |pair| (Some(pair[0]), pair[1]));
    used.next().is_none().then_some(first)
}

/// PIPE's `rate` is that of an exponential delay, or the weight of an immediate transition.
pub fn stochastic(transition: Element<'_, '_>) -> Vec<(Attribute, String)> {
    let is = |name| label(transition, name) == Some("true");
    let Some(rate) = label(transition, "rate") else { return Vec::new() };
    match is("timed") {
        true => vec![
            (Attribute::Delay, format!("exp(rate={rate})")),
            (Attribute::Servers, if is("infiniteServer") { "inf" } else { "1" }.to_owned()),
        ],
        // Its priorities start from 1.
        false => {
            let priority = label(transition, "priority").and_then(|priority| priority.parse::<u32>().ok());
            let priority = priority.map_or(0, |priority| priority.saturating_sub(1));
            vec![(Attribute::Weight, rate.to_owned()), (Attribute::Priority, priority.to_string())]
        }
    }
}

/// Brings another tool's drawing to our scale and corner. Nodes that it stacks are spread out.
pub fn refit(net: &mut Net) {
    let placed: Vec<Position> = net.nodes().filter_map(|node| net.position(node)).collect();
    let nearest = |a: &Position| {
        let others = placed.iter().filter(|&b| b != a);
        others.map(|b| libm::hypot(f64::from(a.0 - b.0), f64::from(a.1 - b.1))).min_by(f64::total_cmp)
    };
    let mut gaps: Vec<f64> = placed.iter().filter_map(nearest).collect();
    gaps.sort_by(f64::total_cmp);
    let scale = gaps.get(gaps.len() / 2).map(|usual| usual.clamp(SPACING.0, SPACING.1) / usual);
    let corner = placed.iter().fold((i32::MAX, i32::MAX), |corner, at| (corner.0.min(at.0), corner.1.min(at.1)));
    let mut taken = Vec::new();
    for node in net.nodes() {
        let fit = |scale: f64, value: i32| MARGIN + (scale * f64::from(value)).min(9e5).round() as i32;
        let at =
            net.position(node).zip(scale).map(|(at, scale)| (fit(scale, at.0 - corner.0), fit(scale, at.1 - corner.1)));
        let free = at.and_then(|(x, y)| (0..).map(|row| (x, y + MARGIN * row)).find(|at| !taken.contains(at)));
        taken.extend(free);
        net.set_position(node, free);
    }
}
