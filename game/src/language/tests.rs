use super::*;
use crate::toolbox::day::Day;
use crate::toolbox::words::{Words, words};

/// Returns its first flaw.
fn speak(code: &str, text: &str) -> Option<Flaw> {
    let mut language = Language::new(code);
    let left_out = language.read(text.to_owned()).unwrap();
    choose(language);
    left_out.into_iter().next()
}

#[test]
fn each_language_counts_by_its_own_rules() {
    let days = "cellar-days = { $count ->\n [one] one\n [few] few\n *[other] other\n }";
    for (code, forms) in [("en", "other one other"), ("fr", "one one other"), ("pl", "other one few")] {
        speak(code, days);
        assert_eq!([0, 1, 23].map(|count| say!("cellar-days", count = count)).join(" "), forms, "{code}");
    }
}

#[test]
fn amounts_and_dates_are_written_as_the_language_writes_them() {
    let written = || [millilitres(1_234_500), litres(1_234_500), date("2026-03-04".parse::<Day>().unwrap())];
    speak("de", include_str!("../../../data/languages/de.ftl"));
    assert_eq!(written().map(|text| text.replace('\u{A0}', " ")), ["1.234.500 ml", "1.234,5 Liter", "4. Mär 2026"]);
}

#[test]
fn a_phrase_that_is_missing_or_broken_is_said_in_english_and_the_rest_still_work() {
    let text = "on = Aan\nphase = Fase { $fase }\noff = { Uit! }\nback = Terug\nquit = { quit }";
    let left_out = speak("nl", text);
    assert_eq!(left_out, Some(Flaw::UnknownName(2, "fase".to_owned())));
    assert_eq!(speak("fy", "on = Oan\n# A note\noff = { Ut! }"), Some(Flaw::Unreadable(3)));
    speak("nl", text);
    let said = [say!("on"), say!("back"), say!("off"), say!("phase", phase = 2), say!("quit"), say!("options")];
    assert_eq!(said, ["Aan", "Terug", "Off", "Phase 2", "Quit", "Options"]);
}

#[test]
fn a_stray_space_before_a_phrase_does_no_harm_and_a_name_without_its_braces_is_a_flaw() {
    let flaw = speak("nl", "on = Aan\n off = Uit\n\tback = Terug\nphase = Fase $phase");
    assert_eq!(flaw, Some(Flaw::Unreadable(4)));
    assert_eq!([say!("on"), say!("off"), say!("back"), say!("phase", phase = 2)], ["Aan", "Uit", "Terug", "Phase 2"]);
}

#[test]
fn typed_text_stays_text() {
    for name in ["007", "1.50", "{ back }", "$name"] {
        assert_eq!(say!("ask-rename-text", name = name), format!("It was {name}."));
    }
}

#[test]
fn phrases_that_go_too_deep_or_grow_too_long_do_no_harm() {
    let deep = format!("on = Aan\noff = {}", "{".repeat(100_000));
    assert_eq!((speak("nl", &deep), say!("off")), (Some(Flaw::Unreadable(2)), "Off".to_owned()));
    let smileys = format!("on = Aan\noff = {}", "{ $n ->\n *[other] :)\n ".repeat(20_000));
    let calls = format!("on = Aan\noff = {{ {}", "A(\"=)\",\n".repeat(20_000));
    let heavy = format!("on = Aan\n-big = {}\noff = {}", "x".repeat(90_000), "{ -big }".repeat(60));
    for text in [smileys, calls, heavy] {
        assert_eq!(
            (speak("nl", &text), say!("on"), say!("off")),
            (Some(Flaw::Unreadable(2)), "Aan".to_owned(), "Off".to_owned())
        );
    }
    let doubling: String = (0..60).map(|step| format!("a{step} = {{ a{0} }}{{ a{0} }}\n", step + 1)).collect();
    speak("nl", &format!("{doubling}a60 = ha\non = {{ a0 }}\noff = {}", "x".repeat(4000)));
    assert_eq!((say!("on"), say!("off").len()), ("On".to_owned(), 1000));
}

#[test]
fn the_esv_never_stands_in_for_another_languages_bible() {
    speak("nl", &format!("verse-1 = {}\nverse-2 = Zij gingen uit", say!("verse-1")));
    let verses = || ["verse-1", "verse-2", "verse-3"].map(|id| never_borrowed(id, &[]));
    assert_eq!(verses(), [None, Some("Zij gingen uit".to_owned()), None]);
    speak("en-GB", "on = On");
    assert!(verses().iter().all(Option::is_some));
}

#[test]
fn a_notice_and_its_cause_are_said_in_the_language_that_is_chosen_when_they_are_shown() {
    let notice = words!("notice-not-saved", fault = words!("fault-empty").about("a.json"));
    speak("nl", "notice-not-saved = Niet bewaard: { $fault }\nfault-empty = het is leeg");
    assert_eq!(notice.said(), "Niet bewaard: a.json: het is leeg");
    assert_eq!(notice.to_string(), "It was not saved: a.json: it is empty");
    assert_eq!(Words::from("it is empty").said(), "it is empty", "a file may have any name");
}

#[test]
fn a_level_that_a_designer_has_renamed_keeps_their_words() {
    speak("nl", "level-vineyard-year = Wijngaard");
    assert_eq!(["", "Our Garden"].map(|title| name_of_level("vineyard", title).said()), ["Wijngaard", "Our Garden"]);
}

#[test]
fn no_shipped_language_has_a_flaw() {
    for code in ["en", "es", "fr", "de", "pt"] {
        let file = format!("{}/../data/languages/{code}.ftl", env!("CARGO_MANIFEST_DIR"));
        assert_eq!(speak(code, &std::fs::read_to_string(file).unwrap()), None, "{code}");
    }
}

#[test]
fn any_jumble_of_fluents_marks_is_read_on_a_small_stack_and_says_no_more_than_a_screen_holds() {
    use proptest::prelude::Rng;
    use proptest::test_runner::{RngAlgorithm, TestRng};
    const MARKS: [&str; 18] = [
        "{", "}", "{ $n ->", "\n *[a] ", "\n", "\noff = ", "\n-t = ", "{ -t }", "-t(", "A(", ")", ":)", "\"", "=",
        "\n#", "\r", " x", "\n .a = ",
    ];
    let jumble = || {
        let mut dice = TestRng::from_seed(RngAlgorithm::ChaCha, &[3; 32]);
        for _ in 0..400 {
            let mut some = |most: u32| {
                (0..=dice.next_u32() % most).map(|_| MARKS[dice.next_u32() as usize % MARKS.len()]).collect::<String>()
            };
            speak("nl", &format!("on = Aan\noff = {}{}{}", some(6), some(4).repeat(2000), some(30)));
            assert!(say!("on") == "Aan" && say!("off").chars().count() <= 1000);
        }
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(jumble).unwrap().join().unwrap();
}
