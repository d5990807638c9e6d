use super::support::{outcome, read_files};
use crate::base::error::Problem;
use crate::base::property::{fuzz, refused};

const L: &str = "1 0 0 1 0 0 1 1 1";
const X: &str = "1 0 1 0 1 0 1 0 1";

fn glyphs(text: &str) -> String {
    outcome(read_files(&[("g.txt", text)], "glyphs = 'g.txt'"))
}

#[test]
fn a_glyph_is_the_same_however_it_is_drawn() {
    let spellings = [
        "L\nX..\nX..\nXXX\n\nX\nX.X\n.X.\nX.X\n",
        "L:\r\n#\r\n#\r\n###\r\n\r\nX:\r\n# #\r\n #\r\n# #\r\n",
        "L\nX\nX\nXXX\n\nX\nX X\n X \nX X",
        "# two letters\n[L]\n*..\n*..\n***\n[X]\n*.*\n.*.\n*.*\n",
        "L\n1 0 0\n1 0 0\n1 1 1\n\nX\n101\n010\n101\n",
        "L = 100 100 111\nX =101 010 101\n",
        "L 100 100 111\nX: 101 010 101\n",
        "L\n100 100 111\n\nX\n101 010 101\n",
        "L\n 1 -1 -1\n 1 -1 -1\n 1  1  1\n\nX\n+1,-1,+1\n-1,+1,-1\n+1,-1,+1\n",
        "L\n#--\n#--\n###\n\nX\n1-1\n-1-\n1-1\n",
    ];
    spellings.iter().for_each(|text| assert_eq!(glyphs(text), format!("{L}>L|{X}>X"), "{text:?}"));
    assert_eq!(glyphs("X\nX\nXXX\n"), format!("{L}>g"));
    assert_eq!(glyphs("-1\nX..\nX..\nXXX\n\n-\nX.X\n.X.\nX.X\n"), format!("{L}>-1|{X}>-"));
    assert_eq!(glyphs("P1\n100\n100\n111\n\nP2\n101\n010\n101\n"), format!("{L}>P1|{X}>P2"));
}

#[test]
fn unlabelled_glyphs_are_numbered_unless_others_have_labels() {
    assert_eq!(glyphs("100\n100\n111\n\n101\n010\n101\n"), format!("{L}>1|{X}>2"));
    assert!(glyphs("L\n100\n100\n111\n\n101\n010\n101\n").contains("g.txt:6"));
}

#[test]
fn a_folder_of_texts_and_pictures_is_classed_by_name() {
    let png = |colour, ink: &[u8], paper: &[u8]| {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, 3, 3);
        encoder.set_color(colour);
        let pixels: Vec<u8> = X.split(' ').flat_map(|pixel| if pixel == "1" { ink } else { paper }).copied().collect();
        encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
        bytes
    };
    let files = [
        ("g/l1.txt", b"X\nX\nXXX\n".to_vec()),
        ("g/l_2.pbm", b"P1\n# a letter\n3 3\n1 0 0\n100\n111\n".to_vec()),
        ("g/l (3).pbm", b"P4 3 3\n\x80\x80\xe0".to_vec()),
        ("g/notes.md", b"not a glyph".to_vec()),
        ("g/x/grey.png", png(png::ColorType::Grayscale, &[40], &[220])),
        ("g/x/clear.png", png(png::ColorType::Rgba, &[0, 0, 200, 255], &[0, 0, 0, 0])),
    ];
    assert_eq!(outcome(read_files(&files, "glyphs = 'g/'")), format!("{L}>l|{L}>l|{L}>l|{X}>x|{X}>x"));
    for (bytes, message) in [(&b"P1 3 3 1 0"[..], "3×3 pixels"), (b"P4 99999 99999 ", "4096"), (b"\x89PNG", "PNG")] {
        assert!(outcome(read_files(&[("a", bytes)], "glyphs = 'a'")).contains(message));
    }
}

#[test]
fn fuzz_glyphs() {
    let samples = &[
        "A\nXXX\nX.X\nXXX\n\nC:\n###\n#\n###\n",
        "p1 =11111 10001 10001\nB 111 101 110\n",
        "# note\n[0]\n1 0 1\n-1 1 -1\n",
        "..**.\r\n.*--*\r\n",
        "P1\n2 2\n1 0\n0 1\n",
        "P4\n2 2\nab",
    ];
    fuzz(samples, 5000, |text| match read_files(&[("g.txt", text)], "glyphs = 'g.txt'") {
        Ok(data) => {
            assert_eq!(data.x.len(), data.targets[0].values.len() * data.inputs());
            true
        }
        Err(failure) => refused(&Problem::from(failure)),
    });
}
