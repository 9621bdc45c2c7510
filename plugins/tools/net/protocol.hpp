// What a server and a client say to each other. docs/co-op.md gives the order they say it in.
#pragma once

#include <spinneret/tool.hpp>
#include <spinneret/view.hpp>

#include "frames.hpp"

namespace spn::net {

inline constexpr int32_t protocol_version = 1;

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

struct Orders {
  static constexpr Kind kind = Kind::order;
  Command command{};
  std::string words;

  Command whole() const {
    return {command.action, command.target, command.slot, command.choice, words.c_str()};
  }
};

struct Query {
  static constexpr Kind kind = Kind::query;
  spn_topic topic = SPN_ASK_PREVIEW;
  Orders orders;
};

struct Receipt {
  static constexpr Kind kind = Kind::reply;
  bool accepted = false;
  Row refusal = no_row;
};

struct Response {
  static constexpr Kind kind = Kind::answer;
  Answer answer{.size = sizeof(Answer)};
  std::vector<Point> path, area;
  std::vector<Phrase> lines;
};

struct Speech {
  static constexpr Kind kind = Kind::speech;
  std::string words;
};

// From a player whose hero has fallen.
struct WatchOn {
  static constexpr Kind kind = Kind::watch_on;
};

// A view is sent in these sections, each only when it differs from what was last sent.
struct Outset {
  View view{.size = sizeof(View)};  // Its pointers are not sent.
  std::string name;
  int32_t seat = 0;
};

// Neighbouring tiles of one line that look alike.
struct Stretch {
  int32_t skipped = 0;  // Since the last stretch.
  int32_t length = 0;
  Row terrain = no_row;
  uint16_t flags = 0;
  uint8_t seen = 0;
  uint8_t height = 0;
};

struct Tidbit {
  Cue cue{};
  std::vector<Point> tiles;
};

enum Section : size_t {
  outset,
  sightings,
  marks,
  gauges,
  badges,
  goals,
  pack,
  offers,
  landmarks,
  section_count
};

struct Update {
  static constexpr Kind kind = Kind::update;
  bool whole = false;                 // It owes nothing to earlier ones.
  std::vector<std::string> sections;  // Empty where nothing has changed.
  bool hilly = false;
  std::vector<Stretch> stretches;
  std::vector<Tidbit> cues;
};

void go_through(auto& wire, Point& it) { wire(it.x, it.y); }
void go_through(auto& wire, Noun& it) { wire(it.look, it.count, it.plus, it.charges, it.flags); }
void go_through(auto& wire, Phrase& it) {
  wire(it.message, it.subject, it.object, it.means, it.amount, it.total);
}
void go_through(auto& wire, Mark& it) { wire(it.at, it.look, it.turns, it.dangerous); }
void go_through(auto& wire, Gauge& it) { wire(it.gauge, it.value, it.limit); }
void go_through(auto& wire, Badge& it) { wire(it.look, it.turns, it.remedy); }
void go_through(auto& wire, Goal& it) { wire(it.phrase, it.at, it.action, it.urgency); }
void go_through(auto& wire, Belonging& it) { wire(it.slot, it.noun, it.category, it.worn_on); }
void go_through(auto& wire, spn_landmark& it) { wire(it.at, it.look); }
void go_through(auto& wire, Greeting& it) { wire(it.protocol, it.game); }
void go_through(auto& wire, Hello& it) { wire(it.code, it.packs, it.name, it.key, it.hero_class); }
void go_through(auto& wire, Farewell& it) { wire(it.reason, it.fault); }
void go_through(auto& wire, Member& it) { wire(it.name, it.health, it.away); }
void go_through(auto& wire, PartyNews& it) { wire(it.members, it.awaited, it.seconds); }
void go_through(auto& wire, Receipt& it) { wire(it.accepted, it.refusal); }
void go_through(auto& /*wire*/, WatchOn& /*it*/) {}
void go_through(auto& wire, Speech& it) { wire(it.words); }
void go_through(auto& wire, Tidbit& it) { wire(it.cue.phrase, it.cue.at, it.cue.from, it.tiles); }
void go_through(auto& wire, Stretch& it) {
  wire(it.skipped, it.length, it.terrain, it.flags, it.seen, it.height);
}
void go_through(auto& wire, Update& it) {
  wire(it.whole, it.sections, it.hilly, it.stretches, it.cues);
}

void go_through(auto& wire, Sighting& it) {
  wire(it.at, it.noun, it.flags, it.health, it.status);
  wire.choice(it.layer, SPN_LAYER_CREATURE);
}

void go_through(auto& wire, Offer& it) {
  wire(it.action, it.slot, it.choice, it.range, it.purposes, it.worth, it.mana, it.refusal,
       it.price, it.goods);
  wire.choice(it.aim, SPN_AIM_TILE);
}

void go_through(auto& wire, Orders& it) {
  wire(it.command.action, it.command.target, it.command.slot, it.command.choice, it.words);
}

void go_through(auto& wire, Query& it) {
  wire.choice(it.topic, SPN_ASK_ABOUT);
  wire(it.orders);
}

void go_through(auto& wire, Response& it) {
  Answer& answer = it.answer;
  wire(answer.refusal, answer.warning, it.path, it.area, it.lines, answer.matchup.blows_to_kill,
       answer.matchup.blows_to_die);
  wire(answer.matchup.health, answer.matchup.dealt, answer.matchup.suffered, answer.matchup.pace);
}

void go_through(auto& wire, Outset& it) {
  View& view = it.view;
  wire(it.name, it.seat, view.due, view.turn, view.serial, view.hero_class, view.stage, view.at,
       view.pending);
  wire(view.ending, view.level, view.score, view.scored, view.width, view.height, view.sky);
  wire.choice(view.outcome, SPN_DIED);
}

inline std::vector<std::string> rules_packs(const Tool& tool) {
  std::vector<std::string> found;
  for (const spn_pack& one : tool.packs()) {
    if (one.shapes_rules) found.push_back(std::string(one.id) + " " + one.version);
  }
  return found;
}

}  // namespace spn::net
