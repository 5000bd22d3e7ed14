//! Diagrams as SVG.

use maud::{Markup, html};

use super::class;
use crate::view::diagram::{Anchor, Diagram, Paint, Shape};

pub fn diagram(diagram: &Diagram) -> Markup {
    let clickable = diagram.items.iter().any(|item| item.action.is_some());
    html! {
        figure.diagram {
            svg viewBox={ "0 0 " (diagram.size.0) " " (diagram.size.1) }
                style={ "--width:" (diagram.size.0) "px;--height:" (diagram.size.1) "px" }
                role=(if clickable { "group" } else { "img" }) aria-label=(diagram.description) {
                @for item in &diagram.items {
                    @let action = item.action.as_ref();
                    g.(class(item.tone)).offstage[item.offstage] data-key=[&item.key]
                        transform=(format!("translate({:.1} {:.1})", item.at.0, item.at.1))
                        data-set=[action.map(|(_, settings)| settings)] role=[action.map(|_| "button")]
                        aria-label=[action.map(|(name, _)| name)] {
                        @for content in &item.shapes { (shape(content)) }
                    }
                }
            }
        }
    }
}

fn shape(shape: &Shape) -> Markup {
    match shape {
        Shape::Circle { radius, paint } => html! { circle.(style(*paint)) r=(radius) {} },
        Shape::Box { size: (width, height), paint } => html! {
            rect.(style(*paint)) x=(-width / 2.0) y=(-height / 2.0) width=(width) height=(height) rx=(width.min(*height).min(30.0) / 5.0) {}
        },
        Shape::Path { path, paint } => html! { path.(style(*paint)) d=(path) {} },
        Shape::Text { text, at, size, anchor, on_solid } => {
            let anchor = match anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            };
            html! { text.on-solid[*on_solid] x=(at.0) y=(at.1) font-size=(size) text-anchor=(anchor) { (text) } }
        }
    }
}

fn style(paint: Paint) -> &'static str {
    match paint {
        Paint::Solid => "solid",
        Paint::Tinted => "tinted",
        Paint::Outline => "outline",
        Paint::Thick => "thick",
        Paint::Dashed => "dashed",
        Paint::Dotted => "dotted",
    }
}
