//! Reads a place/transition net. What would change its behaviour and cannot be kept is refused.

use std::collections::BTreeMap;

use roxmltree::{Document, Node as Element, ParsingOptions};

use super::dialects::{self, child, label};
use super::{LONGEST_FILE, TOOL};
use crate::labs::petri::attributes::{self, Attribute, check_size};
use crate::models::petri::{Arc, MOST_TOKENS, Net, Node, Place, Side, Transition};
use crate::view::model_text::excerpt;
use crate::view::{Inputs, say};

const COLOURED_TYPES: [&str; 4] = ["symmetricnet", "highlevel", "hlpn", "colo"];
const COLOURED_LABELS: [&str; 3] = ["hlinitialMarking", "hlinscription", "condition"];
/// A longer chain of references is taken to be a loop.
const MOST_REFERENCES: usize = 100;

/// The offset in the text of what is wrong, and why.
pub type Refusal = (usize, String);

struct Reader<'a> {
    inputs: &'a Inputs<'a>,
    net: Net,
    /// Every node and reference, by id.
    elements: BTreeMap<&'a str, (Element<'a, 'a>, Option<Node>)>,
    colour: Option<&'a str>,
}

pub fn read(whole: &str, inputs: &Inputs<'_>) -> Result<Net, Refusal> {
    if whole.len() > LONGEST_FILE {
        return Err((0, say!(inputs, "model-too-long", most = LONGEST_FILE)));
    }
    let text = super::start(whole);
    read_xml(text, inputs).map_err(|(offset, message)| (offset + whole.len() - text.len(), message))
}

fn read_xml(text: &str, inputs: &Inputs<'_>) -> Result<Net, Refusal> {
    // Entities are left undefined, so that a small file cannot swell.
    let options = ParsingOptions { allow_dtd: !text.contains("<!ENTITY"), ..ParsingOptions::default() };
    let document = Document::parse_with_options(text, options).map_err(|error| {
        use roxmltree::Error::{DtdDetected, NoRootNode, UnclosedRootNode, UnexpectedEndOfStream};
        let is_cut = matches!(error, NoRootNode | UnclosedRootNode | UnexpectedEndOfStream);
        let before = text.split_inclusive('\n').take(error.pos().row as usize - 1).map(str::len).sum();
        let id = if is_cut {
            "pnml-cut"
        } else if error == DtdDetected {
            "pnml-entities"
        } else {
            "pnml-malformed"
        };
        (if is_cut { text.trim_end().len() } else { before }, say!(inputs, id, column = error.pos().col))
    })?;
    let root = document.root_element();
    let nets: Vec<Element<'_, '_>> =
        root.children().chain([root]).filter(|net| net.tag_name().name() == "net").collect();
    let [net] = nets[..] else {
        return Err((root.range().start, say!(inputs, if nets.is_empty() { "pnml-no-net" } else { "pnml-nets" })));
    };
    let kind = net.attribute("type").unwrap_or_default().to_lowercase();
    let coloured = net.descendants().find(|label| COLOURED_LABELS.contains(&label.tag_name().name()));
    if let Some(element) = COLOURED_TYPES.iter().any(|word| kind.contains(word)).then_some(net).or(coloured) {
        return Err((element.range().start, say!(inputs, "pnml-coloured")));
    }

    let objects = objects(net);
    let mut reader = Reader { inputs, net: Net::default(), elements: BTreeMap::new(), colour: None };
    let at = |element: Element<'_, '_>| {
        let (offset, id) = (element.range().start, excerpt(element.attribute("id").unwrap_or_default()));
        move |message| {
            (offset, if id.is_empty() { message } else { say!(inputs, "pnml-at", id = id, message = message) })
        }
    };
    let is_arc = |element: &&Element<'_, '_>| element.tag_name().name().to_lowercase().ends_with("arc");
    check_size(0, 0, objects.iter().filter(is_arc).count(), inputs).map_err(at(net))?;
    objects.iter().try_for_each(|&element| reader.node(element).map_err(at(element)))?;
    objects.iter().filter(is_arc).try_for_each(|&element| reader.arc(element).map_err(at(element)))?;
    for (element, node) in reader.elements.clone().into_values() {
        let Some(Node::Place(place)) = node else { continue };
        reader.capacity(element, place).map_err(at(element))?;
    }
    check_size(0, 0, reader.net.arcs().count(), inputs).map_err(at(net))?;

    // Each page has coordinates of its own, so those of several cannot be laid side by side.
    let mut pages = reader.elements.values().filter(|(_, node)| node.is_some()).map(|(element, _)| element.parent());
    if pages.next().is_some_and(|first| pages.any(|page| page != first)) {
        reader.net.nodes().for_each(|node| reader.net.set_position(node, None));
    } else if ours(net).is_none() {
        dialects::refit(&mut reader.net);
    }
    Ok(reader.net)
}

/// What a net holds, on its pages and theirs, in the order of the file.
fn objects<'a>(net: Element<'a, 'a>) -> Vec<Element<'a, 'a>> {
    let (mut objects, mut ahead) = (Vec::new(), vec![net]);
    while let Some(element) = ahead.pop() {
        if ["net", "page"].contains(&element.tag_name().name()) {
            ahead.extend(element.children().filter(Element::is_element).rev());
        } else {
            objects.push(element);
        }
    }
    objects
}

fn ours<'a>(element: Element<'a, 'a>) -> Option<Element<'a, 'a>> {
    element.children().find(|child| child.tag_name().name() == "toolspecific" && child.attribute("tool") == Some(TOOL))
}

impl<'a> Reader<'a> {
    fn node(&mut self, element: Element<'a, 'a>) -> Result<(), String> {
        let node = match element.tag_name().name() {
            "place" => Some(Node::Place(self.net.places.len())),
            "transition" => Some(Node::Transition(self.net.transitions.len())),
            "referencePlace" | "referenceTransition" => None,
            _ => return Ok(()),
        };
        let id = element.attribute("id").ok_or_else(|| say!(self.inputs, "pnml-no-id"))?;
        if self.elements.insert(id, (element, node)).is_some() {
            return Err(say!(self.inputs, "pnml-same-id"));
        }
        let Some(node) = node else { return Ok(()) };
        let name = attributes::free_name(label(element, "name").unwrap_or(id), &self.net, node);
        if let Node::Place(_) = node {
            let tokens = self.count(label(element, "initialMarking").unwrap_or("0"))?;
            self.net.places.push(Place { tokens, ..Place::named(name) });
        } else {
            self.net.transitions.push(Transition::named(name));
        }
        check_size(self.net.places.len(), self.net.transitions.len(), 0, self.inputs)?;

        let position = child(element, "graphics").and_then(|graphics| child(graphics, "position"));
        self.net
            .set_position(node, position.and_then(|at| attributes::position(at.attribute("x")?, at.attribute("y")?)));
        let own = ours(element)
            .into_iter()
            .flat_map(|tool| tool.children())
            .filter_map(|given| Some((Attribute::named(given.attribute("key")?, node)?, given.text()?.to_owned())));
        let theirs = if let Node::Transition(_) = node { dialects::stochastic(element) } else { Vec::new() };
        theirs
            .into_iter()
            .chain(own)
            .try_for_each(|(attribute, text)| attribute.set(&mut self.net, node, &text, self.inputs))
    }

    fn arc(&mut self, element: Element<'a, 'a>) -> Result<(), String> {
        let inputs = self.inputs;
        let kind = label(element, "type").or(label(element, "arctype")).unwrap_or(element.tag_name().name());
        let [from, to] = ["source", "target"].map(|end| self.resolve(element.attribute(end).unwrap_or_default()));
        let arc = Arc::between(from?, to?).ok_or_else(|| say!(inputs, "pnml-same-kind"))?;
        let sides = match &*kind.to_lowercase() {
            "arc" | "normal" | "regular" => vec![arc.side],
            "inhibitor" | "inhibitorarc" if arc.side == Side::Input => vec![Side::Inhibitor],
            // It needs the tokens and leaves them.
            "test" | "read" if arc.side == Side::Input => vec![Side::Input, Side::Output],
            _ => return Err(say!(inputs, "pnml-arc-kind", kind = excerpt(kind))),
        };
        let weight = self.count(label(element, "weight").or(label(element, "inscription")).unwrap_or("1"))?;
        // PIPE gives an inhibitor arc the weight 0 or none, for "empty".
        let weight = if sides == [Side::Inhibitor] { weight.max(1) } else { weight };
        sides.into_iter().try_for_each(|side| attributes::add_arc(&mut self.net, Arc { side, ..arc }, weight, inputs))
    }

    /// Follows references to the node itself.
    fn resolve(&self, id: &str) -> Result<Node, String> {
        let next = |(element, _): &&(Element<'a, 'a>, _)| self.elements.get(element.attribute("ref")?);
        let found =
            std::iter::successors(self.elements.get(id), next).take(MOST_REFERENCES).find_map(|(_, node)| *node);
        found.ok_or_else(|| say!(self.inputs, "pnml-unknown-end", name = excerpt(id)))
    }

    /// A capacity becomes an inhibitor arc to each transition that would exceed it.
    fn capacity(&mut self, element: Element<'a, 'a>, place: usize) -> Result<(), String> {
        let capacity = i64::from(self.count(label(element, "capacity").unwrap_or("0"))?);
        for transition in 0..self.net.transitions.len() {
            let gain = self.net.transitions[transition].change(place);
            if capacity > 0 && gain > 0 {
                let full = u32::try_from(capacity - gain + 1).ok().filter(|full| (1..=MOST_TOKENS).contains(full));
                let full = full.ok_or_else(|| say!(self.inputs, "pnml-capacity"))?;
                attributes::add_arc(
                    &mut self.net,
                    Arc { place, transition, side: Side::Inhibitor },
                    full,
                    self.inputs,
                )?;
            }
        }
        Ok(())
    }

    fn count(&mut self, text: &'a str) -> Result<u32, String> {
        let inputs = self.inputs;
        let is_only_colour = |(colour, _): &(Option<&'a str>, _)| {
            colour.is_none_or(|colour| *self.colour.get_or_insert(colour) == colour)
        };
        let (_, count) =
            dialects::uncoloured(text).filter(is_only_colour).ok_or_else(|| say!(inputs, "pnml-coloured"))?;
        attributes::count(count.strip_suffix(".0").unwrap_or(count), 0, inputs)
            .map_err(|message| say!(inputs, "model-value", key = excerpt(text), message = message))
    }
}
