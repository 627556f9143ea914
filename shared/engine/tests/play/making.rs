//! The garden and the kitchen.

use crate::table::*;
use pocketkin_engine::actions;
use pocketkin_protocol::{
    Care, Event, EventKind, ItemKind, Plot, RecipeEntry, Refusal, Stat, build, calls,
};

impl Table {
    pub fn in_the_bag(&self, item: &str) -> u32 {
        self.status().bag.get(item).copied().unwrap_or(0)
    }

    fn garden(&self) -> Vec<Plot> {
        self.game.scene(&self.world).unwrap().garden().unwrap()
    }

    fn recipe(&self, id: &str) -> RecipeEntry {
        let all = self.game.scene(&self.world).unwrap().recipes().unwrap();
        all.into_iter().find(|it| it.id == id).unwrap()
    }

    fn plant(&mut self, seed: &str) -> Result<Event, Refusal> {
        self.try_to(|turn| actions::plant(turn, seed, None))
    }

    fn harvest(&mut self) -> Result<Event, Refusal> {
        self.try_to(|turn| actions::harvest(turn, None))
    }

    pub fn stir(&mut self, things: &[&str]) -> Result<Event, Refusal> {
        let with = things.iter().map(|it| it.to_string()).collect();
        self.try_to(|turn| actions::cook(turn, &build!(calls::Cook { with })))
    }
}

const KITCHEN: [(&str, &str); 2] = [
    (
        "plants.toml",
        "[bean]\nname = 'Bean'\ntakes = '2d'\ncrop = 2\nseason = 'winter'\nfound_at = ['meadow']\nseed = { name = 'Bean seed', price = 4 }",
    ),
    (
        "recipes.toml",
        "[hash]\nname = 'Hash'\nhint = 'Three things.'\nneeds = ['bean', 'tonic', 'cocoa']\ntakes = '10m'\nkind = 'treat'\nchanges = { happiness = 1 }\npleases = ['dog']\nvisitors = ['postsnail']",
    ),
];

pub fn with_beans() -> Table {
    let library = Box::leak(Box::new(library_with(&[], &KITCHEN)));
    let world = pocketkin_engine::World { library, ..world() };
    Table::of(world, calls::NewGame::default(), 1, "2030-01-07T09:00:00Z")
}

#[test]
fn a_plant_takes_real_days_never_withers_and_gives_one_more_in_its_season() {
    let mut table = with_beans();
    table.give("bean-seed", 1);
    table.plant("bean").unwrap();
    assert_eq!(table.in_the_bag("test:bean-seed"), 0);

    table.leave("47h");
    assert!(table.harvest().unwrap_err().message.contains("1 hour"));
    table.leave("1h");
    assert_eq!(table.status().making.unwrap().ripe, 1);

    let mut in_summer = table.clone();
    assert_eq!(table.harvest().unwrap().finds["test:bean"], 3);
    assert!(table.garden().iter().all(|plot| plot.plant.is_none()) && table.harvest().is_err());

    in_summer.leave("180d");
    in_summer.harvest().unwrap();
    assert_eq!(in_summer.in_the_bag("test:bean"), 2);
}

#[test]
fn a_full_garden_says_so_and_the_garden_outside_has_more_plots() {
    let mut table = Table::new("companion", 1);
    table.give("cress-seed", 9);
    for _ in 0..3 {
        table.plant("cress").unwrap();
    }
    assert!(table.plant("cress").unwrap_err().message.contains("every plot"));
    assert!(table.plant("apple").unwrap_err().message.contains("would not come up"));

    table.give("garden", 1);
    table.give("veg-patch", 1);
    table.try_to(|turn| actions::use_item(turn, "veg-patch")).unwrap();
    while table.plant("cress").is_ok() {}
    assert_eq!(table.garden().len(), 7);

    table.try_to(|turn| actions::remove_piece(turn, "veg-patch")).unwrap();
    table.wait("20m");
    assert_eq!(table.harvest().unwrap().finds["cress"], 7 * 3);
    assert_eq!(table.garden().len(), 5);
}

#[test]
fn an_outing_finds_a_new_seed_which_the_shop_sells_once_it_has_been_grown() {
    let mut table = Table::new("companion", 1);
    assert!(
        table
            .try_to(|turn| actions::buy(turn, "potato-seed", 1))
            .unwrap_err()
            .message
            .contains("first harvest")
    );

    table.try_to(|turn| actions::go_out(turn, None)).unwrap();
    table.wait("25m");
    assert_eq!(table.status().finds["potato-seed"], 1);
    table.plant("potato").unwrap();
    table.leave("2d");
    table.harvest().unwrap();
    table.try_to(|turn| actions::buy(turn, "potato-seed", 1)).unwrap();
}

#[test]
fn setting_the_clock_back_and_forward_again_ripens_nothing() {
    let mut table = with_beans();
    table.give("bean-seed", 2);
    table.plant("bean").unwrap();
    table.set_clock("2030-01-10T09:00:00Z");
    table.harvest().unwrap();

    table.set_clock("2030-01-07T09:00:00Z");
    assert!(table.harvest().is_err());
    table.plant("bean").unwrap();
    table.set_clock("2030-01-10T09:00:00Z");
    assert!(table.harvest().is_err());
    assert_eq!(table.in_the_bag("test:bean"), 3);
}

#[test]
fn a_recipe_is_found_by_trying_and_a_wrong_try_gives_a_hint_and_costs_nothing() {
    let mut table = with_beans();
    for item in ["test:bean", "tonic", "cocoa", "cake"] {
        table.give(item, 1);
    }
    let riddle = table.recipe("test:hash");
    assert!(!riddle.known && riddle.at_hand && riddle.name.is_empty() && riddle.needs.is_empty());
    let by_name = build!(calls::Cook { recipe: Some("test:hash".into()) });
    assert!(
        table
            .try_to(|turn| actions::cook(turn, &by_name))
            .unwrap_err()
            .message
            .contains("Three things.")
    );

    for (things, hint) in [
        (&["bean", "cake"][..], "nothing to say"),
        (&["bean", "tonic"], "one more thing"),
        (&["bean", "tonic", "cake"], "belong together"),
        (&["bean", "bean"], "different things"),
    ] {
        assert!(table.stir(things).unwrap_err().message.contains(hint), "{things:?}");
    }

    table.stir(&["cocoa", "bean", "tonic"]).unwrap();
    assert_eq!(table.events(EventKind::Discovery)[0].title.as_deref(), Some("A new recipe: Hash."));
    assert_eq!((table.in_the_bag("tonic"), table.in_the_bag("test:hash")), (0, 0));
    table.wait("10m");
    assert_eq!(table.in_the_bag("test:hash"), 1);
    assert!(
        table.try_to(|turn| actions::cook(turn, &by_name)).unwrap_err().message.contains("lacks")
    );
}

#[test]
fn a_dish_delights_the_species_that_loves_it() {
    let mut table = with_beans();
    for item in ["test:bean", "tonic", "cocoa"] {
        table.give(item, 1);
    }
    table.stir(&["cocoa", "bean", "tonic"]).unwrap();
    table.wait("10m");
    table.set(Stat::Happiness, 50.0);
    table.try_to(|turn| actions::give(turn, "hash", "Kin")).unwrap();
    assert_eq!(table.stat(Stat::Happiness), 50.0 + 1.0 + 15.0);
    assert_eq!(table.recipe("test:hash").loved_by, ["Dog"]);
}

#[test]
fn every_find_goes_in_some_recipe() {
    let mut table = Table::new("companion", 1);
    let all = OURS.all_items();
    let finds = all.values().filter(|it| it.kind == ItemKind::Material && it.worth.is_some());
    let foods = OURS.all_species().into_values().map(|it| &it.food_item);
    let ids = Vec::from_iter(finds.map(|it| &it.id).chain(foods));
    for id in &ids {
        table.give(id, 1);
    }

    let items = table.game.scene(&table.world).unwrap().items().unwrap();
    let unused = items.iter().filter(|it| ids.contains(&&it.id) && !it.ingredient);
    assert!(ids.len() > 30);
    assert_eq!(Vec::from_iter(unused.map(|it| &it.id)), [""; 0]);
}

#[test]
fn the_classics_have_no_garden_and_sell_nothing_for_one() {
    for rules in ["cypet", "dynpet", "mypet-dog", "hercules"] {
        let mut table = Table::new(rules, 1);
        let status = table.status();
        assert!(status.making.is_none() && status.suggestion.is_none());
        assert!(status.games.iter().all(|it| !it.game.is_timed()));
        assert!(table.plant("cress").unwrap_err().message.contains("no garden"));

        let items = table.game.scene(&table.world).unwrap().items().unwrap_or_default();
        assert!(items.iter().all(|it| it.kind != ItemKind::Seed && it.id != "butter"), "{rules}");
    }
}

#[test]
fn a_protected_pet_is_not_stung_again_and_the_jab_keeps_out_of_the_way() {
    let mut table = Table::new("companion", 1);
    assert!(table.status().actions.iter().any(|it| it.action == Care::Vaccinate && it.seldom));
    table.care(Care::Vaccinate);
    table.leave("2d");
    let again = table.try_to(|turn| actions::care(turn, Care::Vaccinate, None));
    assert!(again.unwrap_err().message.contains("protected for another 5 days"));
}

#[test]
fn the_shop_does_not_sell_a_second_of_what_is_worn() {
    let mut table = Table::new("companion", 1);
    table.try_to(|turn| actions::cheat_coins(turn, 500)).unwrap();
    table.try_to(|turn| actions::buy(turn, "little-cap", 1)).unwrap();
    table.try_to(|turn| actions::wear(turn, Some("little-cap"))).unwrap();
    assert!(table.try_to(|turn| actions::buy(turn, "little-cap", 1)).is_err());
}

#[test]
fn a_riddle_says_where_to_look_for_what_is_lacking() {
    let mut table = with_beans();
    let clue = |table: &Table| table.recipe("test:hash").clue.unwrap_or_default();
    table.give("bean", 1);
    assert!(clue(&table).contains("shop"), "{}", clue(&table));

    table.give("tonic", 1);
    table.give("cocoa", 1);
    assert_eq!(clue(&table), "");

    table.stir(&["bean", "tonic", "cocoa"]).unwrap();
    table.give("tonic", 1);
    table.give("cocoa", 1);
    assert!(clue(&table).contains("garden") || clue(&table).contains("seed"), "{}", clue(&table));
}
