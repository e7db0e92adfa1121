use super::*;

#[test]
fn big_numbers_are_exact_however_they_are_typed() {
    for text in [
        "1000000",
        "1,000,000",
        "1_000_000",
        "1e6",
        "0.1E7",
        "1000000.0",
        "１，０００，０００",
        " 1e+6 ",
    ] {
        assert_eq!(parse_integer(text), Some(1_000_000), "{text}");
    }
    assert_eq!(parse_integer("3.433683820292512484657849089280e30"), Some(3_u128.pow(64) - 1));
    for text in ["", "abc", "-1", "1.5", "1e-1", "1,00", "1e39", "1e99999", "nan", "e5", "1 2"] {
        assert_eq!(parse_integer(text), None, "{text}");
    }
    assert_eq!(
        ["0.1", ".5", "1e30", "nan", "inf", "-1"].map(parse_real),
        [Some(0.1), Some(0.5), Some(1e30), None, None, None]
    );
}

#[test]
fn a_seek_target_is_a_step_or_an_exact_percentage() {
    let resolve = |text, length| SeekTarget::parse(text)?.resolve_step(length);
    assert_eq!(
        ["7", "8", "50%", "100%", "101%", "0%"].map(|text| resolve(text, 7)),
        [Some(7), None, Some(3), Some(7), None, Some(0)]
    );
    assert_eq!(resolve("12.5%", 3_u128.pow(64) - 1), Some((3_u128.pow(64) - 1) / 8));
}
