//! Letting only known MathML through. The LaTeX converter copies some of its input, such as the
//! argument of `\operatorname`, into its markup as it is.

use super::link::is_safe_link;

const MATHML: &str = "math menclose mfrac mi mmultiscripts mn mo mover mpadded mphantom mprescripts mroot mrow mspace \
    msqrt msub msubsup msup mtable mtd mtext mtr munder munderover";
/// The HTML that may stand inside `mtext`.
const TEXT_STYLES: &str = "a b code em i s span u";
const ATTRIBUTES: &str = "accent accentunder display displaystyle form height largeop linethickness lspace \
    mathvariant maxsize minsize movablelimits notation rspace scriptlevel stretchy symmetric width";
const PROPERTIES: &str = "border-left border-right border-top color font-size font-variant-caps justify-items \
    margin-left math-shift padding-bottom padding-left padding-right padding-top text-align width";
const ENTITIES: &str = "&lt; &gt; &amp; &quot; &#39;";

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

fn may_hold(parent: Option<&str>, child: &str) -> bool {
    match parent {
        None => child == "math",
        Some("mi" | "mn" | "mo") => false,
        Some(parent) if parent == "mtext" || is_among(TEXT_STYLES, parent) => is_among(TEXT_STYLES, child),
        Some(_) => child != "math" && is_among(MATHML, child),
    }
}

fn is_known_attribute(element: &str, name: &str, value: &str) -> bool {
    let is_plain = value.chars().all(|c| c.is_ascii_alphanumeric() || " .#%:;-".contains(c));
    let is_known_style = |style: &str| style.split_once(':').is_some_and(|(name, _)| is_among(PROPERTIES, name.trim()));
    match (element, name) {
        // Any entity but these could spell a scheme.
        ("a", "href") => is_safe_link(value) && value.match_indices('&').all(|(at, _)| is_entity(&value[at..])),
        ("mtd", "id") => !value.contains(['<', '&']),
        (_, "class") => is_plain && (value.starts_with("math-core-") || value.starts_with("menclose-")),
        (_, "style") => is_plain && value.split_terminator(';').all(is_known_style),
        _ => is_plain && is_among(ATTRIBUTES, name),
    }
}

fn is_entity(text: &str) -> bool {
    ENTITIES.split(' ').any(|entity| text.starts_with(entity))
}

/// What stands between `<` and `>`, without its unknown attributes; None if it is no tag that may
/// stand here. Keeps `open`, the elements that are open, up to date.
fn known_tag<'a>(inside: &'a str, open: &mut Vec<&'a str>) -> Option<String> {
    if let Some(name) = inside.strip_prefix('/') {
        return open.pop_if(|last| *last == name).map(|_| inside.into());
    }
    let body = inside.strip_suffix('/').unwrap_or(inside);
    let (element, mut attributes) = body.split_at(body.find(' ').unwrap_or(body.len()));
    let is_empty = body != inside;
    // HTML's own elements cannot close themselves.
    if inside.contains('<') || !may_hold(open.last().copied(), element) || (is_empty && !is_among(MATHML, element)) {
        return None;
    }
    let mut tag = element.to_owned();
    while !attributes.is_empty() {
        let (name, rest) = attributes.strip_prefix(' ')?.split_once("=\"")?;
        let (value, rest) = rest.split_once('"')?;
        if is_known_attribute(element, name, value) {
            tag += &format!(" {name}=\"{value}\"");
        }
        attributes = rest;
    }
    if is_empty {
        tag.push('/')
    } else {
        open.push(element)
    }
    Some(tag)
}

/// The converter's output with every element known and closed; all else in it becomes text.
pub fn only_known(markup: &str) -> String {
    let mut safe = String::new();
    let mut open = Vec::new();
    let mut rest = markup;
    while let Some(character) = rest.chars().next() {
        let tag = rest.strip_prefix('<').and_then(|after| after.split_once('>'));
        if let Some((inside, after)) = tag
            && let Some(tag) = known_tag(inside, &mut open)
        {
            safe.extend(["<", &tag, ">"]);
            rest = after;
            continue;
        }
        match character {
            '<' => safe.push_str("&lt;"),
            '>' => safe.push_str("&gt;"),
            '&' if !is_entity(rest) => safe.push_str("&amp;"),
            other => safe.push(other),
        }
        rest = &rest[character.len_utf8()..];
    }
    safe.extend(open.iter().rev().flat_map(|element| ["</", element, ">"]));
    safe
}

#[cfg(test)]
mod tests {
    use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};

    use super::only_known;

    #[test]
    fn honest_formulas_pass_unchanged() {
        let converter = LatexToMathML::new(MathCoreConfig::default()).unwrap();
        for latex in [
            r"a < b > c \& \sqrt[3]{x} \sqrt{2} \binom{n}{k} \dfrac12 \tfrac12 \sum_{i=1}^n \int_0^1 \lim_{x \to 0} x_1^2",
            r"\hat{x} \underline{y} \overbrace{a+b}^{c} \cancel{x} \xcancel{y} \phantom{z} \!\quad \hspace{1cm} \mathrm{d}",
            r"\left( \frac{a}{b} \middle| c \right) \Big[ \color{red} x \operatorname{sign} u \sideset{_a}{^b}\sum",
            r"\text{a < b \textbf{\textit{c}} \textsf{d} \texttt{e} \textsc{f} \emph{g} \large h} \mathstrut",
            r"\begin{array}{|l:c||r|} \hline 1 & 2 & 3 \\ \hdashline 4 & 5 & 6 \end{array}",
            r"\begin{cases} 1 & u \ge 0 \\ 0 \end{cases} \begin{pmatrix} 1 \\ 2 \end{pmatrix}",
            r"\begin{align} a &= b \label{eq:one} \\ c &= \eqref{eq:one} \end{align}",
        ] {
            let converted = converter.convert_with_local_state(latex, MathDisplay::Block);
            let mathml = converted.unwrap_or_else(|error| panic!("{latex}: {error}")).mathml;
            assert_eq!(only_known(&mathml), mathml);
        }
    }

    #[test]
    fn all_else_becomes_text_or_is_left_out() {
        for (markup, safe) in [
            ("<mo><script>1</script></mo>", "<mo>&lt;script&gt;1&lt;/script&gt;</mo>"),
            ("<mo><</mo><mi>&</mi>", "<mo>&lt;</mo><mi>&amp;</mi>"),
            ("<b>x</b>", "&lt;b&gt;x&lt;/b&gt;"),
            (r#"<mi onclick="f()" style="position:fixed">x</mi>"#, "<mi>x</mi>"),
            (r#"<mtext><a href="javascript&colon;f()">x</a></mtext>"#, "<mtext><a>x</a></mtext>"),
        ] {
            assert_eq!(only_known(&format!("<math>{markup}</math>")), format!("<math>{safe}</math>"));
        }
        assert_eq!(only_known("<math><mrow></math>"), "<math><mrow>&lt;/math&gt;</mrow></math>");
    }
}
