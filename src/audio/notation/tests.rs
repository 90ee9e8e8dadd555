use super::{Score, parse};

/// At this tempo a step lasts a quarter of a second, which floats hold exactly.
const HEADER: &str = "tempo 60\ninstrument lead pulse\ninstrument drum noise pitch=c2\n";

fn score(body: &str) -> Score {
    parse(&format!("{HEADER}{body}")).unwrap()
}

/// The step on which each note of a channel starts.
fn onsets(score: &Score, channel: usize) -> Vec<f32> {
    score.channels[channel].notes.iter().map(|note| note.start / score.step_seconds).collect()
}

#[test]
fn notes_have_their_midi_numbers() {
    let score = score("lead a4 f#4 bb2 b2 c4+e4+g4 # c5 is in a comment");
    let pitches: Vec<_> = score.channels[0].notes.iter().map(|note| &note.pitches[..]).collect();
    assert_eq!(pitches, [&[69][..], &[66], &[46], &[47], &[60, 64, 67]]);
}

#[test]
fn rhythms_fall_on_their_steps() {
    let cases: [(&str, &[f32]); 5] = [
        ("lead c4:2 c4 r c4:1 c4", &[0.0, 2.0, 6.0, 7.0]),
        ("lead c4:4\nlead c4 c4", &[0.0, 4.0, 5.0]),
        ("lead ( c4:2 r:1 )*3 c4", &[0.0, 3.0, 6.0, 9.0]),
        ("lead x..o .x", &[0.0, 3.0, 5.0]),
        ("swing 0.25\nlead xxxx", &[0.0, 1.25, 2.0, 3.25]),
    ];
    for (body, expected) in cases {
        assert_eq!(onsets(&score(body), 0), expected, "{body}");
    }
}

#[test]
fn a_short_layer_repeats_to_fill_its_section() {
    let score = score("pattern tune\nlead c4:8\npattern beat\ndrum x...\norder tune tune+beat");
    assert_eq!(onsets(&score, 0), [0.0, 8.0]);
    assert_eq!(onsets(&score, 1), [8.0, 12.0]);
    assert_eq!(score.seconds, 4.0);
}

#[test]
fn errors_name_their_line() {
    let cases = [
        ("lead h4", "line 4: `h4` is not a note"),
        ("\n# a comment\nflute c4", "line 6: no instrument `flute`"),
        ("lead c4:15 |", "line 4: a bar has 16 steps, but one here has 15"),
        ("lead c4:0", "line 4: a length must be a number from 1 to 256"),
        ("lead ( c4", "line 4: this repeat is not closed"),
        ("lead c4 )*2", "line 4: this repeat has no `(`"),
        ("instrument lead saw", "line 4: the name `lead` is taken"),
        ("instrument flute tin", "line 4: `tin` is not pulse"),
        ("  volume=NaN", "line 4: volume must be a number from 0 to 1"),
        ("  colour=red", "line 4: an instrument has no setting `colour`"),
        ("tempo", "line 4: `tempo` has too few"),
        ("order verse", "line 4: no pattern `verse`"),
        ("lead c4\npattern a", "line 5: a score with patterns cannot"),
        ("pattern a\nlead c4", "line 5: nothing is played"),
        ("pattern a\nlead c4\norder a+a", "line 6: `lead` plays twice"),
        ("pattern a\nlead c4:4\ndrum x..\norder a", "line 7: in `a`, `drum` has 3 steps"),
    ];
    for (body, expected) in cases {
        let error = parse(&format!("{HEADER}{body}")).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{body:?} gave {error:?}");
    }
}
