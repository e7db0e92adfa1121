//! Conventional implementations that print the same bytes as `hanoi`, for comparison.

use std::io::{self, BufWriter, Write};

/// Runs the baseline that `args` name: `bits N`, `recursion N` or `fenwick N M [PASSWORD_FILE]`.
pub fn run_baseline(args: &[String]) {
    let parse_arg = |index: usize| args[index].parse::<u64>().unwrap();
    let mut writer = BufWriter::with_capacity(64 << 10, io::stdout().lock());
    match args[0].as_str() {
        "bits" => write_moves_from_bits(&mut writer, parse_arg(1)),
        "recursion" => write_moves_recursively(&mut writer, parse_arg(1), 'A', 'B', 'C'),
        "fenwick" => write_order_with_fenwick_tree(
            &mut writer,
            parse_arg(1),
            parse_arg(2),
            &args.get(3).map_or(Vec::new(), |path| read_passwords(path)),
        ),
        name => panic!("unknown baseline {name:?}"),
    }
    .and_then(|()| writer.flush())
    .unwrap();
}

/// Writes the classic solution iteratively, deriving each move's pegs from the bits of its number.
fn write_moves_from_bits(writer: &mut impl Write, disc_count: u64) -> io::Result<()> {
    let peg_names = if disc_count % 2 == 1 { b"123" } else { b"132" };
    let name = |bits: u64| peg_names[(bits % 3) as usize];
    let mut lines = vec![[0; 4]; 16 << 10];
    for first_move in (1..1 << disc_count).step_by(lines.len()) {
        let count = lines.len().min(((1_u64 << disc_count) - first_move) as usize);
        for (line, move_number) in lines[..count].iter_mut().zip(first_move..) {
            *line = [
                name(move_number & (move_number - 1)),
                b' ',
                name((move_number | (move_number - 1)) + 1),
                b'\n',
            ];
        }
        writer.write_all(lines[..count].as_flattened())?;
    }
    Ok(())
}

/// Writes the classic solution with the textbook recursive function.
fn write_moves_recursively(
    writer: &mut impl Write,
    disc_count: u64,
    from: char,
    via: char,
    to: char,
) -> io::Result<()> {
    if disc_count > 0 {
        write_moves_recursively(writer, disc_count - 1, from, to, via)?;
        writeln!(writer, "Move disc {disc_count} from {from} to {to}")?;
        write_moves_recursively(writer, disc_count - 1, via, from, to)?;
    }
    Ok(())
}

fn read_passwords(path: &str) -> Vec<u64> {
    std::fs::read_to_string(path).unwrap().lines().map(|line| line.parse().unwrap()).collect()
}

/// Writes the elimination order using a Fenwick tree that is searched and updated in one descent.
fn write_order_with_fenwick_tree(
    writer: &mut impl Write,
    people_count: u64,
    mut count: u64,
    passwords: &[u64],
) -> io::Result<()> {
    let size = people_count.next_power_of_two() as usize;
    let mut tree: Vec<u32> = (0..=size as u32).map(|node| node & node.wrapping_neg()).collect();
    let (mut rank, mut digits) = (0, itoa::Buffer::new());
    for remaining_count in (1..=people_count).rev() {
        rank = (rank + count - 1) % remaining_count;
        let (mut index, mut remaining_rank) = (0, rank as u32);
        for width in (0..size.ilog2()).rev().map(|level| 1 << level) {
            match remaining_rank.checked_sub(tree[index + width]) {
                Some(difference) => (index, remaining_rank) = (index + width, difference),
                None => tree[index + width] -= 1,
            }
        }
        count = passwords.get(index).copied().unwrap_or(count);
        writer.write_all(digits.format(index + 1).as_bytes())?;
        writer.write_all(b"\n")?;
    }
    Ok(())
}
