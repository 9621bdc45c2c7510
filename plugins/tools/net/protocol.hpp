// What a server and a client say to each other. docs/co-op.md gives the order they say it in.
#pragma once

#include <spinneret/utf8.hpp>

#include "frames.hpp"
#include "premise.hpp"
#include "wire/change.hpp"

namespace spn::net {

inline constexpr int32_t protocol_version = 2;

inline constexpr size_t longest_speech = 200;

struct Greeting {
  static constexpr Kind kind = Kind::greeting;
  int32_t protocol = protocol_version;
  std::string game;  // Tells this game from every other, and is no secret.
};

struct Hello {
  static constexpr Kind kind = Kind::hello;
  std::string code;
  std::vector<std::string> packs;  // "id version" of each that shapes the rules.
  uint32_t rows = 0;               // Their fingerprint.
  std::string name;                // Empty for a watcher.
  std::string key;                 // Proves that a hero is this player's.
  std::string hero_class;          // An id, or empty.
};

struct Farewell {
  static constexpr Kind kind = Kind::farewell;
  std::string reason;
  bool fault = true;
};

struct Member {
  std::string name;
  int32_t health = 0;
  bool away = false;
};

struct PartyNews {
  static constexpr Kind kind = Kind::party;
  std::vector<Member> members;  // By seat.
  int32_t awaited = -1;         // The seat that has to act before anyone else can.
  int32_t seconds = 0;          // That it has left; 0 if it is not being timed.
};

struct SentCommand {
  static constexpr Kind kind = Kind::order;
  Command command{};
  std::string words;
  Premise premise;

  Command whole() const {
    return {command.action, command.target, command.slot, command.choice, words.c_str()};
  }
};

struct Query {
  static constexpr Kind kind = Kind::query;
  spn_topic topic = SPN_ASK_PREVIEW;
  SentCommand sent;
};

struct Receipt {
  static constexpr Kind kind = Kind::reply;
  bool accepted = false;
  Row refusal = no_row;
};

struct Response {
  static constexpr Kind kind = Kind::answer;
  Answer answer{.size = sizeof(Answer)};
};

struct Speech {
  static constexpr Kind kind = Kind::speech;
  std::string words;
};

// From a player whose hero has fallen.
struct WatchOn {
  static constexpr Kind kind = Kind::watch_on;
};

struct Update {
  static constexpr Kind kind = Kind::update;
  int32_t seat = 0;
  wire::Change change;
};

void go_through(auto& wire, Greeting& it) { wire(it.protocol, it.game); }
void go_through(auto& wire, Farewell& it) { wire(it.reason, it.fault); }
void go_through(auto& wire, Member& it) { wire(it.name, it.health, it.away); }
void go_through(auto& wire, PartyNews& it) { wire(it.members, it.awaited, it.seconds); }
void go_through(auto& wire, Receipt& it) { wire(it.accepted, it.refusal); }
void go_through(auto& /*wire*/, WatchOn& /*it*/) {}
void go_through(auto& wire, Speech& it) { wire(it.words); }
void go_through(auto& wire, Update& it) { wire(it.seat, it.change); }

void go_through(auto& wire, Hello& it) {
  wire(it.code, it.packs, it.rows, it.name, it.key, it.hero_class);
}

void go_through(auto& wire, SentCommand& it) {
  wire(it.command.action, it.command.target, it.command.slot, it.command.choice, it.words,
       it.premise);
}

void go_through(auto& wire, Query& it) {
  wire.choice(it.topic, SPN_ASK_RISK);
  wire(it.sent);
}

void go_through(auto& wire, Response& it) {
  [[maybe_unused]] auto& [size, refusal, warning, path, area, lines, matchup, chain, chain_harm] =
      it.answer;
  auto& [health, dealt, suffered, pace, blows_to_kill, blows_to_die] = matchup;
  wire(refusal, warning, path, area, lines, chain, chain_harm);
  wire(health, dealt, suffered, pace, blows_to_kill, blows_to_die);
}

}  // namespace spn::net
