//! The daemon's methods: one struct of params for each.

use crate::*;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// A method's params, which know the method's name and the type of its result.
pub trait Call: Serialize + DeserializeOwned {
    /// The name on the wire.
    const METHOD: &'static str;
    /// The names of its params.
    const PARAMS: &'static [&'static str];
    /// Who may call it.
    const ACCESS: Access = Access::Owner;
    /// The result.
    type Answer: Serialize + DeserializeOwned;
}

/// Who may call a method. The owner may call any.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Access {
    /// Any plugin or guest.
    Anyone,
    /// A plugin or a guest that has this permission.
    With(Permission),
    /// Nobody else.
    Owner,
}

macro_rules! access {
    (Anyone) => {
        Access::Anyone
    };
    (Owner) => {
        Access::Owner
    };
    ($permission:ident) => {
        Access::With(Permission::$permission)
    };
}

const fn wire_name(field: &'static str) -> &'static str {
    if matches!(field.as_bytes(), [b'r', b'#', ..]) { field.split_at(2).1 } else { field }
}

/// Our readers do without any field of an answer, but the schema says which are always there.
#[cfg(feature = "schema")]
fn with_what_is_always_answered(
    mut types: schemars::SchemaGenerator,
    sent: &schemars::SchemaGenerator,
    mut answered: schemars::SchemaGenerator,
) -> serde_json::Map<String, serde_json::Value> {
    let mut definitions = types.take_definitions(true);
    for (name, answer) in answered.take_definitions(true) {
        if let Some((definition, required)) = definitions.get_mut(&name).zip(answer.get("required"))
            && !sent.definitions().contains_key(&name)
        {
            definition["required"] = required.clone();
        }
    }
    definitions
}

macro_rules! calls {
    ($(
        $(#[$doc:meta])* $method:literal for $access:ident: $name:ident {
            $($(#[$about:meta])* $field:ident: $type:ty,)*
        } -> $answer:ty;
    )+) => {
        /// The name of every method.
        pub const METHODS: &[&str] = &[$($method),+];

        /// Who may call each of [`METHODS`], in the same order.
        pub const ACCESS: &[Access] = &[$(access!($access)),+];

        /// The JSON Schema of the protocol: each method's params and result, and the notifications.
        #[cfg(feature = "schema")]
        pub fn schema() -> serde_json::Value {
            let mut types = schemars::SchemaGenerator::default();
            let mut sent = schemars::SchemaGenerator::default();
            let mut answered = schemars::generate::SchemaSettings::default().for_serialize().into_generator();
            $(sent.subschema_for::<$name>(); answered.subschema_for::<$answer>();)+
            answered.subschema_for::<Update>();
            let methods = serde_json::json!({$($method: {
                "params": types.subschema_for::<$name>(),
                "result": types.subschema_for::<$answer>(),
            }),+});
            serde_json::json!({
                "$schema": "https://json-schema.org/draft/2020-12/schema",
                "title": format!("Pocketkin protocol {PROTOCOL}"),
                "methods": methods,
                "notifications": {
                    "event": types.subschema_for::<Update>(),
                    "menu": types.subschema_for::<MenuEntry>(),
                },
                "error": types.subschema_for::<Refusal>(),
                "$defs": with_what_is_always_answered(types, &sent, answered),
            })
        }

        $(
            #[doc = concat!("`", $method, "`:")]
            $(#[$doc])*
            #[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
            #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
            #[non_exhaustive]
            pub struct $name {
                $($(#[$about])* pub $field: $type,)*
            }

            impl Call for $name {
                const METHOD: &'static str = $method;
                const PARAMS: &'static [&'static str] = &[$(wire_name(stringify!($field))),*];
                const ACCESS: Access = access!($access);
                type Answer = $answer;
            }
        )+
    };
}

calls! {
    /// Checks that both sides speak the same protocol.
    "hello" for Anyone: Hello {
        /// The caller's protocol.
        protocol: u32,
        /// Makes the caller a guest, with only these permissions, until it disconnects.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        guest: Option<Guest>,
    } -> Greeting;

    /// The game as it is now.
    "status" for Read: GetStatus {} -> Status;

    /// The status, and from then on a notification named `event` for each change.
    "subscribe" for Read: Subscribe {
        /// Whether a person sees the notices sent here, so that they count as given. The
        /// default is true; a status bar says false.
        notices: Option<bool>,
        /// Whether this is a desktop's tray, whose arrival means that the owner has logged in.
        #[serde(default)]
        desktop: bool,
        /// Whether this is the compact status view, during which the owner may want silence.
        #[serde(default)]
        status_view: bool,
    } -> Status;

    /// Cares for the pet.
    "act" for Care: Act {
        /// Which care.
        action: Care,
        /// The item to feed.
        item: Option<String>,
        /// Which pet; by default the active one. The others have no needs, and can only be cuddled.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pet: Option<String>,
    } -> Reply;

    /// Has the pet say something, within the attention budget.
    "say" for Say: Say {
        /// Up to 280 characters.
        #[cfg_attr(feature = "schema", schemars(length(min = 1, max = 280)))]
        text: String,
    } -> Reply;

    /// Tells the pet how a job is going. Finished work earns a little. With an `id`, it needs `work`
    /// in place of `say`.
    "react" for Say: React {
        /// How it is going.
        state: Reaction,
        /// Which job. Reports without one share a single job, which never alerts.
        #[cfg_attr(feature = "schema", schemars(length(min = 1, max = 128)))]
        #[serde(default, skip_serializing_if = "Option::is_none")]
        id: Option<String>,
        /// What to call it, cut to 40 characters; by default what it was called, or its id.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        label: Option<String>,
        /// For a job that reports each step: a step that comes late does not bring it back.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        step: Option<Step>,
        /// Which of its workers took that step. One's step does not end another's wait.
        #[cfg_attr(feature = "schema", schemars(length(min = 1, max = 128)))]
        #[serde(default, skip_serializing_if = "Option::is_none")]
        worker: Option<String>,
        /// Which run of the job this is about. A report of an earlier run is ignored.
        #[cfg_attr(feature = "schema", schemars(length(min = 1, max = 128)))]
        #[serde(default, skip_serializing_if = "Option::is_none")]
        run: Option<String>,
        /// When it happened, in seconds since 1970. A report older than the last is ignored.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        at: Option<f64>,
        /// The coding agent whose session the job is.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        agent: Option<Agent>,
        /// The tool that the step uses. The end of one tool does not end the wait for another.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        tool: Option<Tool>,
        /// Where it runs, so that the daemon can see what it does not report.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        origin: Option<Origin>,
    } -> Reply;

    /// Says where a job's terminal is.
    "jobs.find" for Owner: FindJob {
        /// Its id or its label; by default the most urgent job.
        id: Option<String>,
    } -> Terminal;

    /// Says that the owner has gone to a job. It will not pop up, and if it has ended it is cleared.
    "jobs.seen" for Owner: JobSeen {
        /// Its id.
        id: String,
    } -> Status;

    /// When each coding agent on this machine last reported, if it has.
    "agents.heard" for Owner: GetLastReports {} -> Vec<LastReport>;

    /// Rewards the pet, within daily caps that all plugins share.
    "reward" for Reward: Reward {
        /// Coins.
        coins: Option<u32>,
        /// One food, treat, toy or medicine.
        item: Option<String>,
        /// Experience.
        experience: Option<u32>,
        /// What it is for, in a few words, for the diary.
        reason: Option<String>,
    } -> Reply;

    /// Replaces the calling plugin's entries in the menus.
    "menu.set" for Menu: SetMenu {
        /// Up to 8, each with an `id` and a `label` of up to 60 characters.
        #[cfg_attr(feature = "schema", schemars(length(max = 8)))]
        entries: Vec<MenuEntry>,
    } -> Vec<MenuEntry>;

    /// Replaces the calling plugin's status line.
    "line.set" for Line: SetLine {
        /// Up to 40 characters. An empty one takes the line away.
        #[cfg_attr(feature = "schema", schemars(length(max = 40)))]
        text: String,
    } -> StatusLine;

    /// Chooses a plugin's menu entry. The plugin gets it as a notification named `menu`.
    "menu.choose" for Owner: ChooseMenu {
        /// The plugin's name.
        plugin: String,
        /// The entry's id.
        id: String,
    } -> Reply;

    /// Lists the plugins.
    "plugin.list" for Owner: ListPlugins {} -> Vec<PluginEntry>;

    /// Installs a plugin that lies in a hidden folder among the plugins, and starts it.
    "plugin.adopt" for Owner: AdoptPlugin {
        /// That folder's name, which begins with `.staging-`.
        staged: String,
        /// What the owner agreed to.
        permissions: Vec<Permission>,
    } -> Reply;

    /// Starts a plugin afresh.
    "plugin.enable" for Owner: EnablePlugin {
        /// Its name.
        name: String,
        /// What the owner has just agreed to, if its manifest wants more than before.
        permissions: Option<Vec<Permission>>,
    } -> Reply;

    /// Stops a plugin until it is enabled.
    "plugin.disable" for Owner: DisablePlugin {
        /// Its name.
        name: String,
    } -> Reply;

    /// Stops a plugin and removes it. Its settings and data stay.
    "plugin.remove" for Owner: RemovePlugin {
        /// Its name.
        name: String,
    } -> Reply;

    /// The end of what a plugin wrote to stderr.
    "plugin.logs" for Owner: GetPluginLogs {
        /// Its name.
        name: String,
    } -> Vec<String>;

    /// The active pet's stats hour by hour, oldest first: its last 100 hours that a daemon saw.
    "history" for Read: GetHistory {} -> Vec<Sample>;

    /// The species, rule sets and names for a new game.
    "choices" for Owner: GetChoices {} -> Choices;

    /// Makes a save with its first pet, and opens it. It never replaces a save.
    "new" for Owner: NewGame {
        /// The pet's name.
        #[cfg_attr(feature = "schema", schemars(length(min = 1, max = 40)))]
        name: String,
        /// Its species; by default the rule set's.
        species: Option<String>,
        /// The rule set; by default `companion`.
        rules: Option<String>,
        /// How hardy it is, 0 to 10; by default 5.
        #[cfg_attr(feature = "schema", schemars(range(max = 10)))]
        strength: Option<u8>,
        /// Its gender.
        gender: Option<Gender>,
        /// The save's name; by default made from the pet's.
        save: Option<String>,
        /// The seed of its luck; by default random.
        seed: Option<u64>,
        /// One of its species' coats; by default its luck decides.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        coat: Option<String>,
    } -> Reply;

    /// Renames the pet.
    "rename" for Owner: Rename {
        /// The new name.
        #[cfg_attr(feature = "schema", schemars(length(min = 1, max = 40)))]
        name: String,
        /// The answer to the question that a certain name brings.
        answer: Option<bool>,
    } -> Reply;

    /// Stops the game's time.
    "pause" for Owner: Pause {} -> Reply;

    /// Starts it again.
    "resume" for Owner: Resume {} -> Reply;

    /// Sets a stat, and marks the save.
    "cheat.set" for Owner: CheatSet {
        /// Which stat.
        stat: Stat,
        /// Its new value.
        value: f64,
    } -> Reply;

    /// Sets the pet's age or strength, and marks the save.
    "cheat.pet" for Owner: CheatPet {
        /// In the rule set's unit.
        age: Option<f64>,
        /// From 0 to 10.
        #[cfg_attr(feature = "schema", schemars(range(max = 10)))]
        strength: Option<u8>,
    } -> Reply;

    /// Puts everything at its best or its worst, and marks the save.
    "cheat.all" for Owner: CheatAll {
        /// True for the best.
        good: bool,
    } -> Reply;

    /// Sets the coins in hand, and marks the save.
    "cheat.coins" for Owner: CheatCoins {
        /// How many.
        coins: u64,
    } -> Reply;

    /// Puts items in the bag, and marks the save.
    "cheat.give" for Owner: CheatGive {
        /// The item.
        item: String,
        /// How many; by default 1.
        count: Option<u32>,
    } -> Reply;

    /// Backs the save up and removes the cheat mark.
    "uncheat" for Owner: Uncheat {} -> Reply;

    /// Starts a game that has ended afresh, in a new save.
    "again" for Owner: Again {} -> Reply;

    /// Sets how strictly the pet is raised.
    "discipline" for Owner: Discipline {
        /// From 0 to 10.
        #[cfg_attr(feature = "schema", schemars(range(max = 10)))]
        level: u8,
    } -> Reply;

    /// Makes a move in a game, starting a round if none is open.
    "play" for Care: Play {
        /// Which game.
        game: Minigame,
        /// The move, or `quit`. Without one, the round only starts. In a game of skill it is the
        /// sixtieths of a second at which the button went down and up in turn, such as `90 95 210 240`.
        r#move: Option<String>,
                /// With this, a game of skill goes on, and its moves up to this sixtieth of a second are kept. They count however the round ends.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        until: Option<u32>,
/// Whether a game of skill starts on its easy setting.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        easy: bool,
        /// Where a game of skill is played; by default the game chooses.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        place: Option<String>,
    } -> Reply;
    /// The best scores and the ribbons of a game of skill.
    "standings" for Read: GetStandings {
        /// Which game.
        game: Minigame,
    } -> Standings;
    /// The open places where there are fish.
    "waters" for Read: ListWaters {} -> Vec<Water>;

    /// The plots of the garden.
    "garden" for Read: GetGarden {} -> Vec<Plot>;
    /// Plants a seed from the bag.
    "plant" for Owner: Plant {
        /// The seed, or its plant.
        seed: String,
        /// The number of the plot; by default the first free one.
        plot: Option<u32>,
    } -> Reply;
    /// Gathers what is ripe.
    "harvest" for Owner: Harvest {
        /// The number of one plot; by default all.
        plot: Option<u32>,
    } -> Reply;
    /// Every recipe, known or not.
    "recipes" for Read: ListRecipes {} -> Vec<RecipeEntry>;
    /// Cooks a known recipe, or tries things together. A try that makes nothing uses nothing up.
    "cook" for Owner: Cook {
        /// The recipe.
        recipe: Option<String>,
        /// In its place, the items to try together.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        with: Vec<String>,
    } -> Reply;
    /// The visitors whom the owner has met, and what they would like.
    "friends" for Read: ListFriends {} -> Vec<Friend>;
    /// Gives something from the bag to a visitor or to a pet.
    "give" for Owner: Give {
        /// The item. A visitor who has asked for several gets them all.
        item: String,
        /// The visitor, or the pet.
        to: String,
    } -> Reply;
    /// Answers the status's `question`.
    "choose" for Owner: Choose {
        /// The number of the answer, from 1.
        number: usize,
        /// The question's id, to be sure that it is still the one that waits.
        question: Option<String>,
    } -> Reply;

    /// What is for sale, and what is in the bag.
    "shop" for Read: GetShop {
        /// Whether to list, instead, everything that can ever be bought.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        all: bool,
    } -> Vec<Item>;
    /// Sells items from the bag.
    "sell" for Owner: Sell {
        /// The item.
        item: String,
        /// How many; by default 1.
        count: Option<u32>,
    } -> Reply;

    /// What is in the bag.
    "bag" for Read: GetBag {} -> Vec<Item>;

    /// Buys items.
    "buy" for Care: Buy {
        /// The item.
        item: String,
        /// How many; by default 1.
        count: Option<u32>,
    } -> Reply;

    /// Uses an item from the bag.
    "use" for Care: Use {
        /// The item.
        item: String,
    } -> Reply;

    /// What has moved the stats today and the day before.
    "why" for Read: Why {
        /// Only this stat.
        stat: Option<Stat>,
    } -> Explanation;

    /// What the pet will want, and when, if it gets no care.
    "forecast" for Read: Forecast {} -> Vec<Prediction>;

    /// Part of the diary, oldest first: the first entries from `from`, or else the last ones.
    "diary" for Read: GetDiary {
        /// How many entries; by default 30, and at most 2,000.
        limit: Option<usize>,
        /// None before this time, in seconds since 1970.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        from: Option<i64>,
        /// None after this time.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        to: Option<i64>,
        /// Only entries with a word that begins with each of these, whatever their case and accents.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        search: Option<String>,
        /// Whether to leave out everyday care, wages, warnings and little things.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        news: bool,
        /// How many entries to pass over first. To page, give the time of the last one read, and skip those read of that second.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        skip: Option<usize>,
    } -> Vec<DiaryEntry>;

    /// The hall of fame: by rule set, honest before cheated, the quickest wins, then the oldest pets.
    "records" for Read: GetRecords {} -> Vec<Record>;

    /// Puts on the pet's own accessory or a piece of clothing, or takes it off.
    "wear" for Care: Wear {
        /// The item; without one, it takes off all that it wears.
        item: Option<String>,
        /// Whether to take that item off.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        off: bool,
    } -> Reply;

    /// Lets the pet feed itself from the bag, if its species can.
    "autofeed" for Owner: AutoFeed {
        /// Whether it may.
        on: bool,
    } -> Reply;

    /// Goes on an outing.
    "outing" for Outing: Outing {
        /// For how long; by default the rule set's 25 minutes. A plugin's or a guest's lasts 5 at least.
        #[cfg_attr(feature = "schema", schemars(range(min = 1, max = 28_800)))]
        seconds: Option<f64>,
        /// The place; by default the pet chooses.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        to: Option<String>,
    } -> Reply;
    /// The places, in the order in which they open.
    "places" for Read: ListPlaces {} -> Vec<PlaceEntry>;
    /// The postcards, oldest first.
    "postcards" for Read: ListPostcards {} -> Vec<Postcard>;
    /// The keepsakes, the visitors and the festivals.
    "scrapbook" for Read: GetScrapbook {} -> Scrapbook;
    /// Greets the visitor who has called.
    "greet" for Owner: Greet {} -> Reply;
    /// The home, and the furniture in the bag.
    "room" for Read: GetRoom {} -> Room;
    /// Puts a piece of furniture in the home, or moves it.
    "room.place" for Owner: PlacePiece {
        /// The item.
        item: String,
        /// The area; by default the one that it is in, or was made for.
        area: Option<String>,
        /// Where the middle of its bottom edge goes, or as near as it can; by default a free spot.
        at: Option<[i16; 2]>,
        /// Whether it is mirrored; by default as it was.
        flipped: Option<bool>,
    } -> Reply;
    /// Puts a piece of furniture back in the bag.
    "room.remove" for Owner: RemovePiece {
        /// The item.
        item: String,
    } -> Reply;

    /// Puts a piece of furniture out on the desktop too, or takes it in.
    "room.out" for Owner: PutPieceOut {
        /// The item.
        item: String,
        /// Whether it is to be out.
        out: bool,
    } -> Reply;
    /// Cuts the outing short.
    "outing.end" for Outing: EndOuting {} -> Reply;

    /// Spends a lure on the wild creature that lingers.
    "tame" for Owner: Tame {} -> Reply;

    /// Sends the wild creature away.
    "shoo" for Owner: Shoo {} -> Reply;
    /// Hatches an egg into the active pet.
    "hatch" for Owner: Hatch {
        /// The egg, or its species; by default the only kind in the bag.
        egg: Option<String>,
    } -> Reply;

    /// The owner's pets, the active one first.
    "pets" for Read: ListPets {} -> Vec<PetEntry>;

    /// Makes another pet the active one.
    "pets.switch" for Owner: SwitchPet {
        /// Its id, its name, or its number in the list.
        name: String,
    } -> Reply;

    /// Lets a pet out on the desktop, or sends it indoors.
    "pets.out" for Owner: LetPetOut {
        /// Its id, its name, or its number in the list.
        name: String,
        /// Whether it is to be out.
        out: bool,
    } -> Reply;
    /// Tells the pets what to call their owner.
    "introduce" for Owner: Introduce {
        /// Up to 40 characters. Without one, they forget it.
        name: Option<String>,
    } -> Reply;
    /// Answers the two friends who would like to look for an egg.
    "family" for Owner: AnswerTheIdea {
        /// Whether they may.
        yes: bool,
    } -> Reply;
    /// A species' named coats.
    "coats" for Read: ListCoats {
        /// The species.
        species: String,
    } -> Vec<CoatEntry>;
    /// What goes on a pet's calling card.
    "card" for Owner: GetCard {
        /// Its id, its name, or its number in the list; by default the active one.
        pet: Option<String>,
    } -> CallingCard;
    /// Has the pet on a calling card to stay for a day.
    "card.receive" for Owner: ReceiveCard {
        /// The text of its QR code.
        stamp: String,
    } -> Reply;
    /// Evolves the pet, all or nothing.
    "evolve" for Owner: Evolve {
        /// Into what, if more than one way is open; or a form that it has had.
        species: Option<String>,
    } -> Reply;

    /// The album.
    "species" for Read: GetAlbum {
        /// Only this species.
        name: Option<String>,
    } -> Vec<SpeciesEntry>;

    /// Checks a pack that lies in a hidden folder among the packs, and installs it from there.
    "pack.adopt" for Owner: AdoptPack {
        /// That folder's name, which begins with `.staging`.
        staged: String,
    } -> Reply;

    /// Removes a pack. Pets of its species stand still until it is back.
    "pack.remove" for Owner: RemovePack {
        /// Its id.
        id: String,
    } -> Reply;

    /// The skins that are installed.
    "skins" for Owner: ListSkins {} -> Vec<Choice>;

    /// Dresses the pet in a skin.
    "skin" for Owner: Skin {
        /// The skin; without one, the pet looks like itself again.
        name: Option<String>,
    } -> Reply;

    /// Adds a record from another program to the hall of fame.
    "records.add" for Owner: AddRecord {
        /// The record.
        record: Record,
    } -> Reply;

    /// Writes the open save now, so that its file can be copied.
    "saves.checkpoint" for Owner: Checkpoint {} -> Status;

    /// Opens, as a new save, the `save.json` and `diary.jsonl` in a hidden folder among the saves.
    "saves.adopt" for Owner: AdoptSave {
        /// That folder's name, which begins with `.staging-`.
        staged: String,
        /// The name to give it. If that is taken, a number is added.
        name: String,
    } -> Reply;

    /// Lists the saves.
    "saves.list" for Owner: ListSaves {} -> Vec<SaveEntry>;

    /// Opens another save.
    "saves.open" for Owner: OpenSave {
        /// Its name.
        name: String,
    } -> Reply;

    /// Deletes a save. Its backups stay, so it can be restored.
    "saves.delete" for Owner: DeleteSave {
        /// Its name.
        name: String,
    } -> Reply;

    /// Brings back a deleted save, undoes a deed, or takes a save back to a backup. What it replaces is kept.
    "saves.restore" for Owner: RestoreSave {
        /// Its name; by default the open one.
        name: Option<String>,
        /// The backup's name. Without one, only the owner's last deed is undone.
        backup: Option<String>,
    } -> Reply;

    /// The names of a save's backups, newest first.
    "saves.backups" for Owner: ListBackups {
        /// The save's name; by default the open one.
        name: Option<String>,
    } -> Vec<Backup>;

    /// Hides the icon and silences the pet for a while.
    "boss" for Owner: Boss {
        /// For how long; by default the `boss_wait` setting. 0 ends it.
        #[cfg_attr(feature = "schema", schemars(range(min = 0, max = 2_592_000)))]
        seconds: Option<f64>,
    } -> Reply;

    /// Changes one setting, keeping the comments in the file.
    "config.set" for Owner: SetSetting {
        /// Its dotted name, such as `sound.volume`.
        key: String,
        /// Its value, as it would be typed.
        value: String,
    } -> Reply;

    /// Reports that a pop-up could not be shown, so that it does not count and comes again.
    "notice.missed" for Owner: NoticeMissed {
        /// The notice's id.
        id: u64,
    } -> Status;

    /// Reports that the desktop is closing. Until the owner is back, time is an absence.
    "logout" for Owner: Logout {} -> Status;

    /// Saves and ends the daemon, with its trays.
    "stop" for Owner: Stop {} -> Status;
}
