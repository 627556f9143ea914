//! Requests about the home, the places and the scrapbook.

use super::{Answer, Context};
use pocketkin_engine::actions;
use pocketkin_protocol::calls::*;

pub fn room(cx: Context, _: GetRoom) -> Answer<GetRoom> {
    cx.keeper.look(|scene| scene.room())
}

pub fn place(cx: Context, call: PlacePiece) -> Answer<PlacePiece> {
    cx.keeper.play(cx.peer.actor(), |turn| actions::place_piece(turn, &call))
}

pub fn remove(cx: Context, call: RemovePiece) -> Answer<RemovePiece> {
    cx.keeper.play(cx.peer.actor(), |turn| actions::remove_piece(turn, &call.item))
}

pub fn greet(cx: Context, _: Greet) -> Answer<Greet> {
    cx.keeper.play(cx.peer.actor(), actions::greet)
}

pub fn places(cx: Context, _: ListPlaces) -> Answer<ListPlaces> {
    cx.keeper.look(|scene| scene.place_entries())
}

pub fn postcards(cx: Context, _: ListPostcards) -> Answer<ListPostcards> {
    cx.keeper.look(|scene| scene.postcards())
}

pub fn scrapbook(cx: Context, _: GetScrapbook) -> Answer<GetScrapbook> {
    cx.keeper.look(|scene| scene.scrapbook())
}

pub fn put_out(cx: Context, call: PutPieceOut) -> Answer<PutPieceOut> {
    cx.keeper.play(cx.peer.actor(), |turn| actions::put_piece_out(turn, &call.item, call.out))
}

pub fn friends(cx: Context, _: ListFriends) -> Answer<ListFriends> {
    cx.keeper.look(|scene| scene.friends())
}

pub fn give(cx: Context, call: Give) -> Answer<Give> {
    cx.keeper.play(cx.peer.actor(), |turn| actions::give(turn, &call.item, &call.to))
}

pub fn choose(cx: Context, call: Choose) -> Answer<Choose> {
    cx.keeper.play(cx.peer.actor(), |turn| actions::choose(turn, &call))
}
