//! Small size files, and what the reader makes of each.

use super::parse;

#[test]
fn files_as_people_save_them_read_like_a_clean_one() {
    let saved = [
        "8,3\n64,0.5\n",
        "8;3\r64;,5\r",
        "bytes,weight\r\n8,3\r\n\r\n64,0.5",
        "2027 copy sizes\nRun 5, by day\n\nbytes;weight\n8;3\n;\n64;5e-1;\n",
        "sep=;\nBYTES;Anzahl\n8;3,000\n64;0,500\n",
        ",8,3\n,64,0.5\n",
        "\"bytes\",\"weight\"\n\"64\", \"0.5\"\n 8.0 , +3 \n",
        "Number of calls\tnote\tSizeInBytes\n3\t\t8\n0,5\ta, b\t64\n",
        "  count   len\n      3     8\n     .5    64\n",
        ",percent,\"Size\n(B)\",count,total bytes,note\n0,86,8,3,24,\"a;\nb\"\n1,14,64,\"0,5\",32\n",
        "size,unit,share\n8,B,300%\n64,bytes,50 %\n",
        "8,1\n64,0.5\n8,2\n",
        "Exported,2026-12-01\nByte Size,call share,time (s)\n8,3,7\n64,0.5,9\n",
        "bytes,count,stack\n8,3,main;parse\n64,0.5,main;print\n",
    ];
    for text in saved {
        assert_eq!(parse(text).unwrap().histogram, [(8, 3.0), (64, 0.5)], "{text:?}");
    }
}

#[test]
fn each_row_of_a_log_is_one_copy() {
    for text in ["8\n64\n8\n", "Size (bytes)\n  8\n 64\n  8\n", "src,dst,bytes\n1,2,8\n3,4,64\n5,6,8\n"] {
        assert_eq!(parse(text).unwrap().histogram, [(8, 2.0), (64, 1.0)], "{text:?}");
    }
    let reading = parse("Title\nsite,len\nmain,8\nparse,64\n").unwrap().reading;
    assert_eq!(reading, "2 rows from line 3 on: sizes from `len`, and no weights, so each row is one copy");
}

#[test]
fn weights_that_are_all_doubtful_have_the_same_shares_either_way() {
    assert_eq!(parse("8;4.500\n64;1.500\n").unwrap().histogram, [(8, 4.5), (64, 1.5)]);
}

#[test]
fn thousands_separators_are_read_where_they_have_one_meaning() {
    let spellings = [
        ("4,200.5", 4200.5),
        ("4.200,500", 4200.5),
        ("+4 200,5", 4200.5),
        ("4\u{a0}200", 4200.0),
        ("4\u{202f}200,5", 4200.5),
        ("4'200.5", 4200.5),
        ("4’200", 4200.0),
        ("1.234.567", 1_234_567.0),
        ("1.234e3", 1234.0),
    ];
    for (weight, value) in spellings {
        assert_eq!(parse(&format!("8;{weight}\n16;1\n")).unwrap().histogram, [(8, value), (16, 1.0)], "{weight}");
    }
    let settled_later = parse("4 096;4,200\n1,048,576;1,234,567\n").unwrap();
    assert_eq!(settled_later.histogram, [(4096, 4200.0), (1 << 20, 1_234_567.0)]);
}

#[test]
fn the_limit_is_on_each_row_and_not_on_the_empty_lines_above_it() {
    let file = |row_bytes: usize| format!("8,1{}8,1{}\n8,1", "\n".repeat(3 << 20), " ".repeat(row_bytes - 4));
    assert_eq!(parse(&file(1 << 20)).unwrap().histogram, [(8, 3.0)]);
    let message = parse(&file((1 << 20) + 1)).err().unwrap().to_string();
    assert_eq!(message, "line 3145729: `8,1`: the row is longer than the limit of 1 MiB");
}

#[test]
fn a_unit_other_than_bytes_is_refused() {
    for name in ["Size (KiB)", "size_kb", "kbytes", "MB", "size in bits", "length (elements)", "size/8", "log2 size"] {
        let message = format!("{:#}", parse(&format!("Copy sizes\n{name},count\n8,1\n")).err().unwrap());
        assert!(message.starts_with(&format!("line 2: `{name},count`")) && message.ends_with("other than bytes"));
    }
}

#[test]
fn ambiguity_and_damage_are_reported_with_their_line() {
    let bad = [
        ("8,3\r\n\r\n\r\n64,x\r\n", "line 4: `64,x`: the weight `x` is not a plain number"),
        ("1,024,5\n", "line 1: `1,024,5`: more than two columns need a header"),
        ("8,,3\n", "line 1: `8,,3`: more than two columns need a header"),
        ("8\t3\n", "line 1: `8\t3`: two columns split by white space need a header"),
        ("bytes;weight\n1.000;5\n", "line 2: `1.000;5`: the size `1.000` is ambiguous"),
        ("8\n\"1,024\"\n", "line 2: `\"1,024\"`: the size `1,024` is ambiguous"),
        ("8;0,5\n16;4.200\n", "line 2: `16;4.200`: the weight `4.200` is ambiguous; write 4200, or 4.2000 for"),
        ("8,1\n16,\"4,200\"\n", "line 2: `16,\"4,200\"`: the weight `4,200` is ambiguous"),
        ("8;1.234,5\n16;0.5\n24;4.200\n", "line 3: `24;4.200`: the weight `4.200` is ambiguous"),
        ("8;12.34,5\n", "line 1: `8;12.34,5`: the weight `12.34,5` is not a plain number"),
        ("8;1.234,5.6\n", "line 1: `8;1.234,5.6`: the weight `1.234,5.6` is not a plain number"),
        ("8;4 20\n", "line 1: `8;4 20`: the weight `4 20` is not a plain number"),
        ("8\n16\n100 200\n", "line 3: `100 200`: this could be two numbers"),
        ("@:\n[4K, 8K) 7 |@|\n", "line 2: `[4K, 8K) 7 |@|`: ranges are not sizes"),
        ("bytes,count\n8,4,200\n", "line 2: `8,4,200`: `200` is in a column that the header"),
        ("8\n16,1\n", "line 2: `16,1`: `1` is in a column that the header or first row"),
        (",3\n16,1\n", "line 2: `16,1`: `16` is in a column that the header or first row"),
        ("8,3\n16\n", "line 2: `16`: the weight is missing"),
        ("id bytes count\n1 8 3\n16 1\n", "line 3: `16 1`: a cell is missing"),
        ("1O,2\n16,1\n", "line 1: `1O,2`: the size `1O` is not"),
        ("4 KiB,2\n16,1\n", "line 1: `4 KiB,2`: the size `4 KiB` is not"),
        ("8B,1k\n16,1\n", "line 1: `8B,1k`: the line above the first number is the header"),
        ("bytes,weight\nn/a,n/a\n16,1\n", "line 2: `n/a,n/a`: the line above the first number is the header"),
        ("8B,1k\nbytes,weight\n16,1\nbytes,weight\n", "line 4: `bytes,weight`: the size `bytes` is not"),
        ("8,3\ntotal,3\n", "line 2: `total,3`: the size `total` is not"),
        ("size,bytes\n8,3\n", "line 1: `size,bytes`: `size` and `bytes` both name the size"),
        ("size,calls,hits\n8,3,2\n", "line 1: `size,calls,hits`: `calls` and `hits` both name the weight"),
        ("size,aantal\n8,3\n16,1\n", "line 1: `size,aantal`: `aantal` may or may not be the weight"),
        ("size,unit\n8,B\n4,KiB\n", "line 3: `4,KiB`: the unit must be bytes"),
        ("size,count,note\n8,3,\"a\n16,1,b\n", "line 2: `8,3,\"a`: a quote is left open"),
        ("bytes,time (s)\n8,3\n16,1\n", "line 1: `bytes,time (s)`: `time (s)` may or may not be the weight"),
        ("size,runs\n8,90\n8,5\n16,1\n24,1\n", "line 1: `size,runs`: `runs` may or may not be the weight"),
        ("bytes,count,note\n8,4,200,\n", "line 2: `8,4,200,`: there are more cells than the header has"),
        ("1,536\n2,048\n", "line 2: `2,048`: `048` looks like the end of a size"),
        ("8,50%\n16,50\n", "line 2: `16,50`: some weights have a `%`"),
        ("Sizes in KiB\nsize,count\n8,3\n", "line 1: `Sizes in KiB`: the unit must be bytes"),
        ("-8,3\n", "line 1: `-8,3`: the size `-8` is negative"),
        ("8.5,3\n", "line 1: `8.5,3`: the size must be a whole number"),
        ("8,NaN\n", "line 1: `8,NaN`: the weight `NaN` is not"),
        ("8,-1\n", "line 1: `8,-1`: the weight `-1` is negative"),
        ("8,1e308\n8,1e308\n", "line 2: `8,1e308`: the weights of this size add up to more"),
        ("67108865,1\n", "line 1: `67108865,1`: the size is past the limit of 64 MiB"),
        ("8,0\n", "every weight is zero"),
        ("bytes,weight\n", "there is no row"),
        ("PK\u{3}\u{4}\0\0", "this is not text"),
    ];
    for (text, start) in bad {
        let message = format!("{:#}", parse(text).err().expect(text));
        assert!(message.starts_with(start), "{message}");
    }
}
