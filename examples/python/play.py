"""Plays a match of Runes against a bot, very badly: python3 play.py [http://localhost:8080]"""

import sys

from client import Client, post

IDENTITY = "orrery.identity.v1.IdentityService/"
LOBBY = "orrery.lobby.v1.LobbyService/"
RUNES = "orrery.runes.v1.RunesService/"
PHASE_PLAYING = 3
MAP_KIND_PLAIN = 6  # It has no chasm, so nobody falls before the resignation.
TURNS_BEFORE_RESIGNING = 2

url = sys.argv[1].rstrip("/") if len(sys.argv) > 1 else "http://localhost:8080"
guest = post(url, IDENTITY + "CreateGuest", {"displayName": "Monty"})
client = Client(url, guest["token"])

games = client.watch(LOBBY + "GetGames", {})
client.until(games, lambda view: any(game.text(1) == "runes" for game in view.messages(1)))
settings = {1: MAP_KIND_PLAIN}  # map
room_id = client.call(LOBBY + "OpenRoom", {1: "runes", 3: True, 4: settings}).text(1)  # game, against_bots, settings
presence = client.watch(LOBBY + "GetPresence", {1: room_id})
room = client.watch(LOBBY + "GetRoom", {1: room_id})
playing = client.until(room, lambda view: view.message(1).integer(4) == PHASE_PLAYING)  # room.phase
match_id = playing.message(1).message(10).text(1)  # room.match.match_id

match = client.watch(RUNES + "GetMatch", {1: match_id})
for turn in range(1, TURNS_BEFORE_RESIGNING + 1):
    view = client.until(match, lambda view: view.message(1).integer(7) == turn)  # arena.turn
    seconds = (view.integer(3) - client.server_now_ms()) / 1000  # due_at_ms
    print(f"Turn {turn}: passing, with {seconds:.0f} seconds left.")
    client.call(RUNES + "Choose", {1: match_id, 2: turn, 3: {}})
client.until(match, lambda view: view.message(1).integer(7) > turn)
client.call(RUNES + "Resign", {1: match_id, 2: turn + 1})

view = client.until(match, lambda view: view.has(7))  # outcome
player_ids = [mage.text(2) for mage in view.message(1).messages(8)]  # arena.mages.player_id
known = post(url, IDENTITY + "GetNames", {"playerIds": player_ids}, guest["token"])["names"]
names = {name["playerId"]: name["displayName"] for name in known}
seats = [names.get(player_id, "a bot") for player_id in player_ids]
print(f"{' against '.join(seats)}: {seats[view.message(7).integer(1)]} wins.")  # outcome.winner_seat
client.until(room, lambda view: view.message(1).text(12) == match_id)  # room.last_match_id
client.unwatch(room)
client.unwatch(presence)
client.call(LOBBY + "LeaveRoom", {1: room_id})
print(f"Sockets: {client.counts['sockets']}. Deltas: {client.counts['deltas']}.")
