//! Every command, and the function that carries it out.

use crate::{commands::*, failure::Outcome, session::Session};
use clap::{Parser, Subcommand};
use pocketkin_protocol::{Care, Stat, build, calls};

/// A virtual pet that lives on your desktop and in its tray.
#[derive(Parser)]
#[command(name = "pocketkin", version)]
pub struct Cli {
    /// Print one JSON value
    #[arg(long, global = true)]
    pub json: bool,
    /// Keep every file under DIR, as POCKETKIN_DIR does
    #[arg(long, global = true, value_name = "DIR")]
    pub dir: Option<std::path::PathBuf>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Show the pet, its stats and what it wants
    Status(status::Status),
    /// Print a line for each change
    Watch(status::Watch),
    /// Give it a meal
    Feed {
        /// Something from the bag, instead of a plain meal
        item: Vec<String>,
    },
    /// Play with it, or play one of the games
    Play(play::Play),
    /// Groom it
    Groom,
    /// Vaccinate it: it protects, but it stings
    Vaccinate,
    /// Set how strictly it is raised
    Discipline {
        #[arg(value_name = "0-10", value_parser = clap::value_parser!(u8).range(0..=10))]
        level: u8,
    },
    /// See what is for sale
    Shop(shop::Shop),
    /// Buy something
    Buy(shop::Buy),
    /// Sell something from the bag
    Sell(shop::Sell),
    /// See your home, and furnish it
    Room(room::Room),
    /// List the places to go, or read the story of one
    Places { place: Option<String> },
    /// List the postcards, or save one
    Postcards(scrapbook::Postcards),
    /// See the keepsakes, the visitors and the festivals
    Scrapbook,
    /// Greet the visitor who has called
    Greet,
    /// List the visitors you know, and what they would like
    Friends,
    /// Give something to a visitor, or to a pet
    Give {
        /// As `pocketkin bag` names it
        item: String,
        /// As `pocketkin friends` or `pocketkin pets` names them
        #[arg(required = true)]
        who: Vec<String>,
    },
    /// Answer the question that an outing has brought
    Choose {
        /// The answer's number; leave it out to see the question
        #[arg(value_name = "N")]
        number: Option<usize>,
    },
    /// See what is growing
    Garden,
    /// Plant a seed
    Plant {
        /// As `pocketkin bag` names it, or its crop
        #[arg(required = true)]
        seed: Vec<String>,
        /// Where [default: the first free plot]
        #[arg(long, value_name = "N")]
        plot: Option<u32>,
    },
    /// Gather what is ripe
    Harvest {
        /// Only this one
        #[arg(long, value_name = "N")]
        plot: Option<u32>,
    },
    /// List the recipes, and the riddles of the rest
    Recipes,
    /// Cook a recipe, or try things together to find one
    Cook(making::Cook),
    /// See what is in the bag
    Bag,
    /// Use something from the bag
    Use {
        /// As `pocketkin bag` names it
        #[arg(required = true)]
        item: Vec<String>,
    },
    /// Have it show a trick
    Perform,
    /// Put on clothes, or its accessory
    Wear {
        /// Clothing or an accessory, as `pocketkin bag` names it
        #[arg(required_unless_present = "off")]
        item: Vec<String>,
        /// Take it off instead; with no item, everything
        #[arg(long)]
        off: bool,
    },
    /// Let it feed itself from the bag, if its species can
    Autofeed {
        #[arg(value_parser = ["on", "off"])]
        switch: String,
    },
    /// Send it out; it doubles as a focus timer
    Outing(collect::Outing),
    /// Tame the wild creature that lingers after an outing
    Tame,
    /// Hatch an egg from the bag
    Hatch {
        /// Which egg [default: the only one]
        egg: Vec<String>,
    },
    /// Send the wild creature away
    Shoo,
    /// List your pets, switch to another, or let one out
    Pets(household::Pets),
    /// List a species' coats
    Coats {
        /// Such as `cat`
        species: String,
    },
    /// See the family tree, or answer two friends who want an egg
    Family(household::Family),
    /// Save a pet's calling card, to send to a friend
    Card(household::Card),
    /// Tell your pets your name
    Introduce {
        /// What they are to call you; leave it out, and they forget
        name: Vec<String>,
    },
    /// Evolve a loyal pet, or take it back to an earlier form
    Evolve(collect::Evolve),
    /// Open the album
    Species {
        /// One species, to read its page
        name: Option<String>,
    },
    /// Show how a file is understood, and change nothing
    Inspect(import::Inspect),
    /// Bring in packs, and other programs' files
    Import(import::Import),
    /// Write the save to take to another machine, or a pet for CyPet
    Export(export::Export),
    /// List the skins, or dress the pet in one
    Skin(skin::Wear),
    /// Make, preview, bundle and remove packs
    Pack(pack::Pack),
    /// Add, list and write plugins
    Plugin(plugin::Plugin),
    /// See what has moved its stats, and by how much
    Why {
        /// Only this one, such as `fullness`
        stat: Option<Stat>,
    },
    /// See when it will next want something
    Forecast,
    /// Read its life, in sentences
    Diary(diary::Diary),
    /// See the hall of fame
    Records,
    /// Start a game that has ended afresh
    Again,
    /// List the rule sets, or copy one to edit
    Rules(rules::Rules),
    /// Run a new pet in virtual time, and chart it
    Simulate(simulate::Simulate),
    /// Remove the mark of a cheat
    Uncheat(uncheat::Uncheat),
    /// Give it a wash
    Wash,
    /// Give it a cuddle
    Cuddle {
        /// Another of your pets, instead of the active one
        pet: Option<String>,
    },
    /// Put it down for a sleep
    Sleep,
    /// Wake it
    Wake,
    /// Hatch a pet in a new save
    New(new::New),
    /// Give it a new name
    Rename(care::Rename),
    /// List, open, delete and restore saves
    Saves(saves::Saves),
    /// Stop the game's time
    Pause,
    /// Start the game's time again
    Resume,
    /// Hide the icon and silence the pet for a while
    Boss(daemon::Boss),
    /// Start the daemon, and the tray on a desktop
    Start(daemon::Start),
    /// Stop the daemon and the tray
    #[command(aliases = ["quit", "exit"])]
    Stop,
    /// Stop and start again, as after an upgrade
    Restart,
    /// Start at login, or not
    Autostart(autostart::Autostart),
    /// Show or change the settings
    Config(config::Config),
    /// Run a command, with the pet working alongside
    Run(work::Run),
    /// Tell the pet how your work is going
    React(work::React),
    /// List the jobs that the pet follows, or go to one
    Jobs(jobs::Jobs),
    /// Print a shell hook that reacts to every long command
    Init(work::Init),
    /// Have the pet say something
    Say {
        /// Up to 280 characters
        #[arg(required = true)]
        text: Vec<String>,
    },
    /// Connect a coding agent, so that the pet shows when it waits
    Agents(agents::Agents),
    /// What a connected agent runs at each of its steps
    Hook(hook::Hook),
    /// Let an agent look after the pet: an MCP server on stdio
    Mcp,
    /// Open the window, or bring it to the front
    Window(window::Window),
    /// Check everything, and give the remedy for each fault
    Doctor,
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Write the man pages into a folder
    #[command(hide = true)]
    Man { folder: std::path::PathBuf },
    /// Show where the files are
    Paths,
    /// Cheat, which marks the save
    #[command(subcommand)]
    Cheat(cheat::Cheat),
}

/// An item's name needs no quotes around its spaces.
fn named(words: &[String]) -> Option<String> {
    (!words.is_empty()).then(|| words.join(" "))
}

pub fn run(command: Option<Command>, session: &Session) -> Outcome {
    let Some(command) = command else { return status::bare(session) };
    match command {
        Command::Status(it) => it.run(session),
        Command::Watch(it) => it.run(session),
        Command::Feed { item } => care::give(session, Care::Feed, named(&item)),
        Command::Play(it) => it.run(session),
        Command::Groom => care::give(session, Care::Groom, None),
        Command::Vaccinate => care::give(session, Care::Vaccinate, None),
        Command::Discipline { level } => session.perform(&build!(calls::Discipline { level })),
        Command::Shop(it) => it.run(session),
        Command::Buy(it) => it.run(session),
        Command::Bag => shop::bag(session),
        Command::Use { item } => session.perform(&build!(calls::Use { item: item.join(" ") })),
        Command::Perform => care::give(session, Care::Perform, None),
        Command::Wear { item, off } => session
            .perform(&build!(calls::Wear { off: off && !item.is_empty(), item: named(&item) })),
        Command::Sell(it) => it.run(session),
        Command::Room(it) => it.run(session),
        Command::Places { place } => scrapbook::places(session, place),
        Command::Postcards(it) => it.run(session),
        Command::Scrapbook => scrapbook::scrapbook(session),
        Command::Greet => session.perform(&calls::Greet::default()),
        Command::Friends => making::friends(session),
        Command::Give { item, who } => {
            session.perform(&build!(calls::Give { item, to: who.join(" ") }))
        }
        Command::Choose { number } => making::choose(session, number),
        Command::Garden => making::garden(session),
        Command::Plant { seed, plot } => {
            session.perform(&build!(calls::Plant { seed: seed.join(" "), plot }))
        }
        Command::Harvest { plot } => session.perform(&build!(calls::Harvest { plot })),
        Command::Recipes => making::recipes(session),
        Command::Cook(it) => it.run(session),
        Command::Autofeed { switch } => {
            session.perform(&build!(calls::AutoFeed { on: switch == "on" }))
        }
        Command::Outing(it) => it.run(session),
        Command::Tame => session.perform(&calls::Tame::default()),
        Command::Hatch { egg } => session.perform(&build!(calls::Hatch { egg: named(&egg) })),
        Command::Pets(it) => it.run(session),
        Command::Evolve(it) => it.run(session),
        Command::Shoo => session.perform(&calls::Shoo::default()),
        Command::Coats { species } => household::coats(session, species),
        Command::Family(it) => it.run(session),
        Command::Card(it) => it.run(session),
        Command::Introduce { name } => {
            session.perform(&build!(calls::Introduce { name: named(&name) }))
        }
        Command::Species { name } => collect::species(session, name),
        Command::Inspect(it) => it.run(session),
        Command::Import(it) => it.run(session),
        Command::Export(it) => it.run(session),
        Command::Skin(it) => it.run(session),
        Command::Pack(it) => it.run(session),
        Command::Plugin(it) => it.run(session),
        Command::Why { stat } => explain::why(session, stat),
        Command::Forecast => explain::forecast(session),
        Command::Diary(it) => it.run(session),
        Command::Records => explain::records(session),
        Command::Again => session.perform(&calls::Again::default()),
        Command::Rules(it) => it.run(session),
        Command::Simulate(it) => it.run(session),
        Command::Uncheat(it) => it.run(session),
        Command::Wash => care::give(session, Care::Wash, None),
        Command::Cuddle { pet } => {
            session.perform(&build!(calls::Act { action: Care::Cuddle, pet }))
        }
        Command::Sleep => care::give(session, Care::Sleep, None),
        Command::Wake => care::give(session, Care::Wake, None),
        Command::New(it) => it.run(session),
        Command::Rename(it) => it.run(session),
        Command::Saves(it) => it.run(session),
        Command::Pause => session.perform(&calls::Pause::default()),
        Command::Resume => session.perform(&calls::Resume::default()),
        Command::Boss(it) => it.run(session),
        Command::Start(it) => it.run(session),
        Command::Stop => daemon::stop(session),
        Command::Restart => daemon::restart(session),
        Command::Autostart(it) => it.run(session),
        Command::Config(it) => it.run(session),
        Command::Run(it) => it.run(session),
        Command::React(it) => it.run(session),
        Command::Jobs(it) => it.run(session),
        Command::Init(it) => it.run(session),
        Command::Say { text } => care::say(session, text.join(" ")),
        Command::Agents(it) => it.run(session),
        Command::Hook(_) => Ok(()),
        Command::Mcp => work::mcp(session),
        Command::Window(it) => it.run(session),
        Command::Doctor => doctor::run(session),
        Command::Completions { shell } => manuals::completions(session, shell),
        Command::Man { folder } => manuals::man_pages(session, &folder),
        Command::Paths => paths::show(session),
        Command::Cheat(it) => it.run(session),
    }
}
