//! Tables of prizes.

use super::*;

fn prizes(text: impl AsRef<[u8]>, choices: &str) -> String {
    let table = open(text.as_ref()).unwrap();
    let reading = match table.read_prizes(&Columns::parse(choices).unwrap()) {
        Ok(reading) => reading,
        Err(error) => return error.code().to_owned(),
    };
    let prizes = reading
        .prizes
        .iter()
        .map(|it| format!("{}×{}{}", it.reward, it.count, it.groups.join("+")));
    let skipped = reading.skipped.iter().map(|it| format!("{} {}", it.row, it.reason.code()));
    prizes.chain(skipped).collect::<Vec<_>>().join("|")
}

#[test]
fn prizes_are_read_with_their_grades_and_counts() {
    for (text, expected) in [
        (
            "송년회\n번호,등수,경품,수량,협찬\n1,2등,머그,10개,총무\n2,1등,TV,,",
            "2등 머그×10|1등 TV×1",
        ),
        ("Quantity;Item name\n1,000;Pen\n2;Voucher, $1,500", "Pen×1000|Voucher, $1,500×2"),
        ("상품\n상품권 10,000원\n휴대폰*2", "상품권 10,000원×1|휴대폰×2"),
        ("Name\nMug\nTV", "Mug×1|TV×1"),
        ("#,Name,Price\n1,Mug,5\n2,TV,900", "Mug×1|TV×1"),
        ("Name,Count\nMug,1 200", "Mug×1200"),
        ("경품,수량,인원\n머그,3,3", "머그×3"),
        ("Mug*10, Headphones*3, TV", "Mug×10|Headphones×3|TV×1"),
        ("Mug,10\nTV,1", "Mug×10|TV×1"),
        ("1. Phone\n3 Mugs", "Phone×1|3 Mugs×1"),
        ("경품,수량\n머그,2\n꽝,9\nTV,0\n펜,10001", "머그×2|3 not_a_prize|4 bad_count|5 bad_count"),
        (
            "경품,수량\n머그,2\n,1\n쿠폰 5,000원,1\n합계,4",
            "머그×2|3 name_empty|4 extra_cells|5 not_a_name",
        ),
    ] {
        assert_eq!(prizes(text, ""), expected, "{text}");
    }
    assert_eq!(prizes(format!("Prize\nTV\n{}", "a".repeat(101)), ""), "TV×1|3 name_too_long");
}

#[test]
fn a_doubtful_table_of_prizes_is_refused_until_a_column_is_chosen() {
    for (text, code) in [
        ("이름,부서\n한솔,총무", "not_prizes"),
        ("상품권 10,000원\n쿠폰 5,000원", "not_prizes"),
        ("Mug,Acme\nTV,Bolt", "not_prizes"),
        ("경품,수량,인원\n영화표,2,5", "which_count"),
        ("경품,몇 분\n머그,12\nTV,1", "which_count"),
        ("Name,Notes\nMug,3 pcs\nTV,", "which_count"),
        ("경품,수량,어디서\n,1,총무", "empty_prize_list"),
        ("경품,수량", "empty_prize_list"),
        ("경품\n꽝", "no_usable_row"),
        (&format!("Prize{}", "\nMug".repeat(MOST_PRIZES + 1)), "too_many_prizes"),
    ] {
        assert_eq!(prizes(text, ""), code, "{text}");
    }
    assert_eq!(prizes("Mug,Acme\nTV,Bolt", "name=2+1"), "Acme Mug×1|Bolt TV×1");
    assert_eq!(prizes("등수,경품,수량,인원\n1등,영화표,2,5", "count=인원 grade=0"), "영화표×5");
}

#[test]
fn a_prize_with_rows_for_different_groups_is_one_for_each() {
    let table = "Prize\tQty\tFor\nMug\t2\tRed\n\"\t1\tBlue, Teal\nMug\t4\tEveryone\nTV\t1\tRed";
    assert_eq!(prizes(table, ""), "Mug (Red)×2Red|Mug (Blue, Teal)×1Blue+Teal|Mug×4|TV×1Red");
    assert_eq!(prizes(table, "for=0 only=for:red"), "Mug×2|TV×1");
    assert_eq!(prizes("Prize,For\nMug,Red\nMUG,Blue", ""), "Mug (Red)×1Red|MUG (Blue)×1Blue");
    assert_eq!(prizes(table, "apart=3"), "bad_choice");
}

#[test]
fn a_merged_prize_counts_for_each_of_its_rows() {
    let bytes = cells::xlsx(|sheet| {
        let format = rust_xlsxwriter::Format::new();
        sheet.write_row(0, 0, ["등수", "경품", "대상"]).unwrap();
        sheet.write_column(1, 2, ["총무", "연구"]).unwrap();
        sheet.merge_range(1, 0, 2, 1, "참가상", &format).unwrap();
    });
    assert_eq!(prizes(bytes, ""), "참가상 (총무)×1총무|참가상 (연구)×1연구");
}

#[test]
fn a_list_that_starts_with_the_first_prize_says_so() {
    for (text, expected) in [
        ("등수,경품\n1등,TV\n2등,머그", true),
        ("Rank,Prize\n1,TV\n2,Mug", true),
        ("Prize\nGrand prize TV\nMug", true),
        ("등수,경품\n10등,펜\n1등,TV", false),
        ("등수,경품\n1등,TV", false),
        ("Prize\n1 steak\nMug", false),
    ] {
        let reading = open(text.as_bytes()).unwrap().read_prizes(&Columns::default()).unwrap();
        assert_eq!(reading.starts_with_the_first_prize(), expected, "{text}");
    }
}

#[test]
fn prizes_are_not_taken_for_people() {
    for text in ["경품,수량\n머그,2", "Prize\nMug\nTV", "Party\nGrade,Item,Count,Who\n1st,TV,1,All"]
    {
        assert_eq!(read(text), "prize_table", "{text}");
    }
    assert_eq!(read("이름,상품,수량\n한솔,머그,2"), "한솔");
    assert_eq!(read("경품\n참가자\n한솔"), "한솔");
    assert_eq!(read_with("Ann\nGift\nBen", "name=1"), "Ann, Gift, Ben");
}
