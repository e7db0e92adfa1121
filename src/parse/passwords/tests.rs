use super::*;

fn parse(text: &str, expected_count: Option<u32>) -> Result<Vec<u64>, PasswordError> {
    parse_passwords(LineReader::with_chunking(text.as_bytes()), expected_count, 1000).map_err(
        |error| match error {
            ParseError::Passwords(error) => error,
            other => panic!("{other:?}"),
        },
    )
}

#[test]
fn a_list_or_table_reads_however_it_is_written() {
    for text in [
        "5,1,7",
        "5 1\t7\n",
        "{5, 1, 7};",
        "[\n  5,\n  1,\n  7\n]",
        "5，1、７。",
        "5;1;7.",
        "5, 1 7",
        "5\r\n1\r\n\r\n7\r\n",
        "password\n5\n1\n7\n\n",
        "Passwords:\n\n5 1 7",
        "密码：5 1 7",
        "password,5,1,7",
        "Homework for week 3\n\npassword\n5\n1\n7",
        "Exported: 2025-01-24\n# 3 rows, 2 columns\nseat,password\n1,5\n2,1\n3,7",
        "Password report\n\"\"\npassword\n5\n1\n7",
        "\"5,1,7\"",
        "Class 2 passwords\n5 1 7",
        "Test 1: 5 1 7",
        "Our class list\n5\n1\n7",
        "int pw[3] = {5,1,7};",
        "int pw[] = {\n 5, 1,\n 7\n};",
        "\"5\",\"1.0\",\"7\",",
        "1: 5\n2: 1\n3: 7",
        "1. 5\n2. 1\n3. 7",
        "{1: 5, 2: 1, 3: 7}",
        "seat,password\n1,5\n2,1\n3,7\n,\n",
        "password\tseat\n5\t0\n1\t1\n7\t2",
        "Class 3\nseat,password\n1,5\n2,1\n3,7",
        "code,name,PIN\n101,a,5\n102,b,1\n103,c,7",
        "name,password,\"note; more\"\na,5,ok\nb,1,\"two\nlines\"\nc,7,ok",
        "password,\n5,\n1,\n7,",
        ",password\n0,5\n1,1\n2,7",
        "编号 密码\n1 5\n2 1\n3 7",
        "学号,姓名,密码\n2031,甲,5\n2007,乙,1\n2019,丙,7",
        "sep=;\nTuesday's class;;\nSeat;Name;Password\n1;\"One; Pupil\";5.0\n2;;1\n3;x;7",
        "| Seat | Key |\n| --- | --- |\n| 1 | 5 |\n| 2 | 1 |\n| 3 | 7 |",
    ] {
        for expected_count in [None, Some(3)] {
            assert_eq!(
                parse(text, expected_count).map_err(|error| format!("{error:?}")),
                Ok(vec![5, 1, 7]),
                "{text}"
            );
        }
    }
    assert_eq!(parse("100,200,300", None).unwrap(), [100, 200, 300]);
    assert_eq!(parse("1,000 1_500 1e18", None).unwrap(), [1000, 1500, 10_u64.pow(18)]);
    assert_eq!(parse("password\n\"1,500\"\n7", None).unwrap(), [1500, 7]);
    assert_eq!(parse("3 1 7\n2 4 8 4", None).unwrap(), [3, 1, 7, 2, 4, 8, 4]);
}

#[test]
fn rows_and_counts_are_one_list_only_if_the_number_of_people_agrees() {
    for (text, numbers) in [
        ("1 5\n2 7", &[1, 5, 2, 7][..]),
        ("5,1\n7,2\n4,3", &[5, 1, 7, 2, 4, 3]),
        ("901 5\n902 7\n903", &[901, 5, 902, 7, 903]),
        ("(1,5),(2,7)", &[1, 5, 2, 7]),
        ("[[1, 5], [2, 7]]", &[1, 5, 2, 7]),
        ("1,5;2,7", &[1, 5, 2, 7]),
        ("1,5 2,7", &[1, 5, 2, 7]),
        ("3\n5 1 7", &[3, 5, 1, 7]),
        ("3\n5\n1\n7", &[3, 5, 1, 7]),
        ("3 20\n5 1 7", &[3, 20, 5, 1, 7]),
    ] {
        assert!(
            matches!(
                parse(text, None),
                Err(PasswordError::AmbiguousRows | PasswordError::AmbiguousCount)
            ),
            "{text}"
        );
        assert_eq!(parse(text, Some(numbers.len() as u32)).unwrap(), numbers);
    }
    for text in ["1 5\n2 1\n3 7", "3\n5 1 7", "x\n5\n1\n7"] {
        assert_eq!(parse(text, Some(3)).unwrap(), [5, 1, 7], "{text}");
    }
}

#[test]
fn what_is_wrong_or_unclear_is_named() {
    for (text, expected) in [
        ("1 2 3 4 5 6 7\n3 1 7 2 4 8 4", "AmbiguousRows"),
        ("3 1 0 2", "Invalid(3"),
        ("3 1 -2 2", "Invalid(3"),
        ("3 1 1.5", "Invalid(3"),
        ("3\n1\nx\n2", "Invalid(3"),
        ("1000000000000000001", "Invalid(1"),
        ("3,1,7 m=20", "Invalid(4"),
        ("n=3\n3 1 7", "UnknownHeading"),
        ("[1] 5 1 7", "AmbiguousRows"),
        ("seat,password\n1,5\n2,1\n,6", "SummaryRow"),
        ("name,password\nx,5\ny,1\nTotal,6", "SummaryRow"),
        ("3x\n1\n7", "Invalid(1"),
        ("password\nNaN\n1\n7", "Invalid(1"),
        ("l\n1\n7", "UnknownHeading(Excerpt { line_number: 1"),
        ("#N/A\n1\n7", "UnknownHeading"),
        ("m=20 3 1 7", "UnknownHeading"),
        ("# passwords 3 1 7\n2 4 8 4", "UnknownHeading"),
        ("# generated: 2024 03 05\n3 1 7", "UnknownHeading"),
        ("The passwords are 3\n1\n7", "UnknownHeading"),
        ("#,password\n2,1\n1,3\n3,7", "SeatOutOfOrder"),
        ("Ann Lee 3\n1\n7", "UnknownHeading"),
        ("3,,7", "Empty(2, 1)"),
        (",3,7", "Empty(1, 1)"),
        ("3; ;7", "Empty(2, 1)"),
        ("3\n\"\"\n7", "Empty(2, 2)"),
        ("password\n3\n\n7", "Empty(2, 3)"),
        ("password\n\n3\n7", "Empty(1, 2)"),
        ("seat,password\n1,3\n2,\n3,7", "Empty(2, 3)"),
        ("seat,password\n1,3\n\n2,7", "Empty(2, 3)"),
        ("1,500\n2,500", "AmbiguousSeparators"),
        ("seat,password\n1,1,500", "RaggedRow(Excerpt { line_number: 2"),
        ("seat,password\n1,3\n3,1\n2,7", "SeatOutOfOrder(Excerpt { line_number: 3"),
        ("id,password\n2,3\n1,1", "SeatOutOfOrder"),
        ("1: 3\n3: 1\n2: 7", "AmbiguousRows"),
        ("seat,age\n1,3\n2,1", "AmbiguousColumn"),
        ("old password,new password\n1,3", "AmbiguousColumn"),
        ("passenger,code\n1,3\n2,1", "AmbiguousColumn"),
        ("code,name,age\n101,a,3", "AmbiguousColumn"),
        ("password\n1.000\n7", "AmbiguousSeparators"),
        (" \n", "NotFound"),
    ] {
        let actual =
            parse(text, None).map_or_else(|error| format!("{error:?}"), |list| format!("{list:?}"));
        assert!(actual.starts_with(expected), "{text}: {actual}");
    }
}
