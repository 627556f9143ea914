//! Forks in the stories, presents for the visitors, and what is suggested next.

use crate::{making::with_beans, table::*};
use pocketkin_engine::actions;
use pocketkin_protocol::{Care, Event, EventKind, Friend, Refusal, SuggestionKind, build, calls};

impl Table {
    fn go_out(&mut self) {
        self.try_to(|turn| actions::go_to(turn, None, Some("meadow"))).unwrap();
        self.wait("25m");
    }

    fn choose(&mut self, number: usize) -> Result<Event, Refusal> {
        self.try_to(|turn| actions::choose(turn, &build!(calls::Choose { number })))
    }

    fn friend(&self) -> Friend {
        self.game.scene(&self.world).unwrap().friends().unwrap().remove(0)
    }

    /// At first only the Postsnail is tempted.
    fn await_a_call(&mut self) {
        while self.status().visitor.is_none() {
            self.care(Care::Cuddle);
            self.leave("1d");
        }
        self.try_to(actions::greet).unwrap();
    }

    fn give_to_the_snail(&mut self, item: &str) -> Result<Event, Refusal> {
        self.try_to(|turn| actions::give(turn, item, "postsnail"))
    }
}

#[test]
fn a_question_waits_as_long_as_it_must_and_its_answer_changes_the_story_and_the_gift() {
    let mut table = Table::new("companion", 1);
    assert!(table.choose(1).is_err());
    table.go_out();
    table.go_out();
    let question = table.status().question.unwrap();

    table.leave("400d");
    table.go_out();
    assert_eq!(table.status().question.unwrap().id, question.id);
    assert!(table.choose(0).is_err() && table.choose(9).is_err());

    let mut other = table.clone();
    assert_ne!(table.choose(1).unwrap().story, other.choose(2).unwrap().story);
    assert_ne!(
        (table.status().bag, table.status().coins),
        (other.status().bag, other.status().coins)
    );
    assert!(table.status().question.is_none() && table.choose(1).is_err());
}

#[test]
fn an_answer_that_takes_something_waits_until_the_owner_has_it() {
    let has_a_price =
        |table: &Table| Some(!table.status().question?.choices.last()?.takes.is_empty());
    let asked = |seed| {
        let mut table = Table::new("companion", seed);
        table.go_out();
        table.go_out();
        table
    };
    let mut table = (0..40).map(asked).find(|table| has_a_price(table) == Some(true)).unwrap();
    let choices = table.status().question.unwrap().choices;
    let takes = &choices.last().unwrap().takes;
    for wanted in takes.iter().filter(|it| it.owned > 0) {
        table.try_to(|turn| actions::sell(turn, &wanted.item, wanted.owned)).unwrap();
    }
    assert!(table.choose(choices.len()).unwrap_err().message.contains(&takes[0].name));

    for wanted in takes {
        table.give(&wanted.item, wanted.count);
    }
    table.choose(choices.len()).unwrap();
    assert_eq!(table.in_the_bag(&takes[0].item), 0);
}

#[test]
fn a_story_has_no_receipt_inside_it() {
    let mut table = Table::new("companion", 1);
    table.go_out();
    let back = table.events(EventKind::Returned)[0];
    let (receipt, story) = back.body.as_ref().unwrap().split_once(". ").unwrap();
    assert!(receipt.starts_with("Yours to keep: ") && receipt.contains("coins"), "{receipt}");
    assert!(back.story.iter().all(|line| story.contains(line)));
    assert!(!story.contains("coins") && !story.contains('×'), "{story}");
}

#[test]
fn a_visitor_takes_nothing_unasked_and_pays_for_what_the_owner_gives() {
    let mut table = Table::new("companion", 1);
    table.await_a_call();
    table.await_a_call();
    let wanted = table.friend().request.unwrap();
    table.give(&wanted.item, wanted.count);
    table.await_a_call();
    assert_eq!(table.in_the_bag(&wanted.item), wanted.count);

    let worth = OURS.all_items()[wanted.item.as_str()].worth.unwrap();
    let paid = table.give_to_the_snail(&wanted.item).unwrap().coins;
    assert_eq!(paid, Some((3 * worth * wanted.count).into()));
    assert_eq!(
        (table.in_the_bag(&wanted.item), table.friend().hearts, table.friend().request),
        (0, 2, None)
    );
}

#[test]
fn a_visitor_takes_one_present_a_call_and_confides_in_a_friend() {
    let mut table = with_beans();
    table.give("test:hash", 2);
    assert!(table.give_to_the_snail("hash").unwrap_err().message.contains("no visitor"));

    table.await_a_call();
    table.give_to_the_snail("apple").unwrap();
    assert!(table.give_to_the_snail("hash").unwrap_err().message.contains("has had a present"));
    assert_eq!(table.friend().hearts, 1);

    table.await_a_call();
    table.give_to_the_snail("hash").unwrap();
    let friend = table.friend();
    assert_eq!(
        (friend.hearts, friend.next_confidence, friend.loves),
        (4, Some(10), vec!["Hash".to_owned()])
    );
    let confided = table.events(EventKind::Visitor).pop().unwrap();
    assert!(confided.text.contains("to tell a friend") && confided.text.contains("the recipe for"));
}

#[test]
fn the_first_days_suggestions_lead_through_the_garden_and_the_kitchen_to_the_games() {
    let mut table = Table::new("companion", 1);
    let next = |table: &Table| table.status().suggestion.unwrap().kind;
    for seed in ["cress", "carrot", "strawberry"] {
        assert_eq!(next(&table), SuggestionKind::Garden);
        table.try_to(|turn| actions::plant(turn, seed, None)).unwrap();
    }
    assert_eq!(next(&table), SuggestionKind::Kitchen);
    table.stir(&["apple", "sugar"]).unwrap();
    assert_eq!(next(&table), SuggestionKind::Fishing);
    assert_eq!(table.status().coins, 20 + 15 + 15);
    table.wait("20m");
    assert_eq!(next(&table), SuggestionKind::Garden);
}
