//! The hierarchy as a diagram, with one verb's path through it if that is wanted.
//!
//! Each class is a `<g id="class-NAME" data-class="NAME">` whose first `rect` is its background.
//! Colours are attributes, so that a page's own style sheet can overrule them.

use askama::filters::{Html, escape};
use verbarium_learner::structure::{Hierarchy, Primary, Subsystem, Value, VerbClass};
use verbarium_syntax::Feature;

use super::layout::{Layout, Node};
use super::{indented_title, secondary_features, weakened};
use crate::text::printable;

const INK: &str = "#1f2933";
const GREY: &str = "#5f6b7a";
const LINE: &str = "#9aa5b1";
const BLUE: &str = "#1c5d99";
const PATH: &str = "#c2410c";

const MARGIN: f64 = 16.0;
const HEADER: f64 = 38.0;
const LEADING: f64 = 14.0;

/// One verb's way through the hierarchy.
pub struct Path<'a> {
    pub verb: &'a str,
    pub stops: Vec<Stop>,
}

/// A state of the learner, and how it came to it.
pub struct Stop {
    /// Nothing while the primary features are too little known to place it.
    pub primary: Option<Primary>,
    pub class: Option<&'static VerbClass>,
    pub caption: String,
}

/// Draws a hierarchy, which must hold every subsystem of the path.
pub fn draw(hierarchy: &Hierarchy, path: Option<&Path>) -> String {
    let stops = path.map_or(&[][..], |path| &path.stops);
    let depth = |place: usize| hierarchy.subsystems[place].primary.depth();
    let visited: Vec<_> = stops.iter().filter_map(|it| hierarchy.position(it.primary?)).collect();
    let moves: Vec<_> = visited.windows(2).map(|pair| (pair[0], pair[1])).collect();

    // A statistical learner can also move up, and sideways; the numbers alone show the latter.
    let mut lines = hierarchy.steps.clone();
    for &(from, to) in moves.iter().filter(|&&(from, to)| depth(from) != depth(to)) {
        let line = if depth(from) < depth(to) { (from, to) } else { (to, from) };
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    let layout = Layout::new(hierarchy.subsystems.iter().map(node).collect(), &lines);

    let mut body = String::new();
    let mut taken = String::new();
    for (line, &(high, low)) in lines.iter().enumerate() {
        let (down, up) = (moves.contains(&(high, low)), moves.contains(&(low, high)));
        let [from, to] = [high, low].map(|place| hierarchy.subsystems[place].primary);
        let (colour, width, arrow) =
            if down || up { (PATH, 3.0, "path") } else { (LINE, 1.2, "step") };
        let head = |end, wanted: bool| {
            if wanted { format!(r#" marker-{end}="url(#arrow-{arrow})""#) } else { String::new() }
        };
        *(if down || up { &mut taken } else { &mut body }) += &format!(
            "<path d=\"{}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\"{}{}>\
             <title>optional now: {}</title></path>\n",
            curve(&layout, line),
            head("start", up),
            head("end", down || !up),
            weakened(from, to),
        );
    }
    body += &taken;
    for (subsystem, node) in hierarchy.subsystems.iter().zip(&layout.nodes) {
        body += &draw_subsystem(subsystem, node, stops);
    }

    let mut y = layout.height + 16.0;
    let mut note = |style: &str, content: &str| {
        y += 20.0;
        body += &text(8.0, y, style, content);
    };
    let key = format!(r#"font-size="13" fill="{GREY}""#);
    note(
        &key,
        "+ obligatory, − forbidden, 0 optional. An arrow makes primary features optional; ↳ weakens secondary ones.",
    );
    note(
        &key,
        "A secondary feature that is not listed is forbidden. A dashed box holds no class of the paper's.",
    );
    if let Some(path) = path {
        note("", "");
        note(r#"font-size="15" font-weight="bold""#, &format!("The path of “{}”", path.verb));
        for (index, stop) in stops.iter().enumerate() {
            note(r#"font-size="14""#, &format!("{}. {}", index + 1, stop.caption));
        }
    }

    let (width, height) = (layout.width + 2.0 * MARGIN, y + 2.0 * MARGIN);
    let arrow = |name, size, colour| {
        format!(
            "<marker id=\"arrow-{name}\" viewBox=\"0 0 10 10\" refX=\"8\" refY=\"5\" \
             markerWidth=\"{size}\" markerHeight=\"{size}\" markerUnits=\"userSpaceOnUse\" \
             orient=\"auto-start-reverse\"><path d=\"M0 1L10 5L0 9z\" fill=\"{colour}\"/></marker>"
        )
    };
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"hierarchy\" width=\"{width}\" \
         height=\"{height}\" viewBox=\"-{MARGIN} -{MARGIN} {width} {height}\" fill=\"{INK}\" \
         font-family=\"Inter, Helvetica, Arial, sans-serif\">\n\
         <title>Webster and Marcus's hierarchy of verb classes</title>\n<defs>{}{}</defs>\n\
         <rect x=\"-{MARGIN}\" y=\"-{MARGIN}\" width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n\
         {body}</svg>\n",
        arrow("step", 10, LINE),
        arrow("path", 15, PATH),
    )
}

fn node(subsystem: &Subsystem) -> Node {
    let rows: f64 = subsystem.classes.iter().map(|class| class_height(class)).sum();
    let (width, height) =
        if subsystem.classes.is_empty() { (68.0, 28.0) } else { (184.0, HEADER + rows + 4.0) };
    Node { row: subsystem.primary.depth(), width, height, ..Node::default() }
}

fn class_height(class: &VerbClass) -> f64 {
    22.0 + LEADING * feature_lines(class).len() as f64
}

/// The secondary features, wrapped to the width of a box.
fn feature_lines(class: &VerbClass) -> Vec<String> {
    let mut lines = Vec::<String>::new();
    for feature in secondary_features(class) {
        match lines.last_mut() {
            Some(line) if line.len() + feature.len() < 25 => *line += &format!(", {feature}"),
            _ => lines.push(feature),
        }
    }
    lines
}

fn draw_subsystem(subsystem: &Subsystem, node: &Node, stops: &[Stop]) -> String {
    let Node { width, height, y, .. } = *node;
    let left = node.x - width / 2.0;
    let is_filled = !subsystem.classes.is_empty();
    let is_visited = stops.iter().any(|stop| stop.primary == Some(subsystem.primary));
    let stroke = match (is_visited, is_filled) {
        (true, _) => format!(r#"stroke="{PATH}" stroke-width="2""#),
        (false, true) => format!(r#"stroke="{BLUE}""#),
        (false, false) => format!(r#"stroke="{LINE}""#),
    };
    let paint =
        if is_filled { r##"fill="#f4f8fc""## } else { r##"fill="#fff" stroke-dasharray="4 3""## };
    let mut svg = format!(
        "<g class=\"subsystem\" data-primary=\"{}\" transform=\"translate({left} {y})\">\n\
         <rect width=\"{width}\" height=\"{height}\" rx=\"6\" {paint} {stroke}/>\n",
        subsystem.primary
    );
    for (column, (feature, value)) in Feature::PRIMARY.iter().zip(subsystem.primary.0).enumerate() {
        let x = 4.0 + (width - 8.0) / 4.0 * (column as f64 + 0.5);
        let colour = if value == Value::Optional { BLUE } else { INK };
        let style =
            format!(r#"text-anchor="middle" font-size="15" font-weight="bold" fill="{colour}""#);
        let sign = value.symbol().to_string().replace('-', "−");
        svg += &text(x, if is_filled { 31.0 } else { 19.0 }, &style, &sign);
        if is_filled {
            let style = format!(r#"text-anchor="middle" font-size="10" fill="{GREY}""#);
            svg += &text(x, 14.0, &style, feature.label());
        }
    }
    if is_filled {
        svg += &format!("<path d=\"M0 {}h{width}\" stroke=\"#cfdcea\"/>\n", HEADER - 1.0);
    } else {
        svg += &badge(stops, width + 6.0, -12.0, |stop| stop.primary == Some(subsystem.primary));
    }

    let mut top = HEADER;
    for &class in &subsystem.classes {
        let (name, height) = (class.name(), class_height(class));
        let is_here = |stop: &Stop| stop.class == Some(class);
        let fill = if stops.iter().any(is_here) { "#ffedd5" } else { "transparent" };
        svg += &format!(
            "<g id=\"class-{name}\" class=\"class\" data-class=\"{name}\"><title>{}</title>\n\
             <rect x=\"3\" y=\"{}\" width=\"{}\" height=\"{height}\" rx=\"4\" fill=\"{fill}\"/>\n",
            class.gloss,
            top + 1.0,
            width - 6.0,
        );
        let title = indented_title(subsystem, class);
        svg += &text(9.0, top + 17.0, r#"font-size="13" font-weight="bold""#, &title);
        for (line, features) in feature_lines(class).iter().enumerate() {
            let style = format!(r#"font-size="11" fill="{GREY}""#);
            svg += &text(9.0, top + 31.0 + LEADING * line as f64, &style, features);
        }
        svg += &badge(stops, width + 6.0, top + 3.0, is_here);
        svg += "</g>\n";
        top += height;
    }
    svg + "</g>\n"
}

/// The numbers of the stops that are at one place, in a pill whose top right corner is given.
fn badge(stops: &[Stop], right: f64, top: f64, is_here: impl Fn(&Stop) -> bool) -> String {
    let here = stops.iter().zip(1..).filter(|(stop, _)| is_here(stop));
    let numbers: Vec<_> = here.map(|(_, number): (_, usize)| number.to_string()).collect();
    let label = match numbers.as_slice() {
        [] => return String::new(),
        [first, _, _, .., last] => format!("{first}…{last}"),
        _ => numbers.join(","),
    };
    let width = 12.0 + 7.0 * label.chars().count() as f64;
    let style = r##"text-anchor="middle" font-size="12" font-weight="bold" fill="#fff""##;
    format!(
        "<rect x=\"{}\" y=\"{top}\" width=\"{width}\" height=\"19\" rx=\"9.5\" fill=\"{PATH}\"/>\n{}",
        right - width,
        text(right - width / 2.0, top + 14.0, style, &label)
    )
}

/// A line's course: straight down past each row, and an S between one row and the next.
fn curve(layout: &Layout, line: usize) -> String {
    let route = &layout.routes[line];
    let last = route.len() - 1;
    let mut course = String::new();
    let (mut x, mut y) = (0.0, 0.0);
    for (at, &id) in route.iter().enumerate() {
        let node = layout.nodes[id];
        if at == 0 {
            x = port(layout, line, |route| (route[0], route[1]));
            course += &format!("M{x} {}", node.y + node.height + 1.0);
        } else {
            let arrival = |route: &[usize]| (route[route.len() - 1], route[route.len() - 2]);
            let (next, top) = if at == last {
                (port(layout, line, arrival), node.y - 10.0)
            } else {
                (node.x, node.y)
            };
            let middle = (y + top) / 2.0;
            course += &format!("C{x} {middle} {next} {middle} {next} {top}");
            x = next;
        }
        y = if at == last { node.y - 2.0 } else { layout.floor(id) + 6.0 };
        course += &format!("V{y}");
    }
    course
}

/// Where a line meets a box. `end` gives a route's box and the node next to it; the lines that
/// share a box are spread along its edge in the order of those nodes.
fn port(layout: &Layout, line: usize, end: impl Fn(&[usize]) -> (usize, usize)) -> f64 {
    let (id, neighbour) = end(&layout.routes[line]);
    let sharing: Vec<_> = layout.routes.iter().map(|it| end(it)).filter(|it| it.0 == id).collect();
    let before = sharing.iter().filter(|it| layout.nodes[it.1].x < layout.nodes[neighbour].x);
    let share = (before.count() + 1) as f64 / (sharing.len() + 1) as f64;
    (layout.nodes[id].x + layout.nodes[id].width * (share - 0.5)).round()
}

fn text(x: f64, y: f64, style: &str, content: &str) -> String {
    // XML has no way to write these two, even escaped.
    let content = printable(content).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    let Ok(content) = escape(content, Html);
    format!("<text x=\"{x}\" y=\"{y}\" {style}>{content}</text>\n")
}
