// What a server and a client say to each other. docs/co-op.md gives the order they say it in.
#pragma once

#include <spinneret/courses.hpp>
#include <spinneret/utf8.hpp>

#include "frames.hpp"
#include "premise.hpp"
#include "wire/change.hpp"

namespace spn::net {

inline constexpr int32_t protocol_version = 3;

inline constexpr size_t longest_speech = 200;
inline constexpr spn_topic last_topic = SPN_ASK_RISK;

struct Greeting {
  static constexpr Kind kind = Kind::greeting;
  int32_t protocol = protocol_version;
  std::string game;  // Tells this game from every other, and is no secret.
};

struct Hello {
  static constexpr Kind kind = Kind::hello;
  std::string code;
  uint32_t rows = 0;       // The fingerprint of the packs that shape the rules.
  std::string name;        // Empty for a watcher.
  std::string key;         // Proves that a hero is this player's.
  std::string hero_class;  // An id, or empty.
  bool wants_briefings = false;
};

// For a client whose rows are not the server's, before its farewell.
struct PackList {
  static constexpr Kind kind = Kind::pack_list;
  std::vector<std::string> packs;  // "id version" of each that shapes the rules.
};

// From whoever runs the server, in place of a hello. The farewell says what came of it.
struct Request {
  enum Deed : uint8_t { list, free, give_back };

  static constexpr Kind kind = Kind::request;
  std::string secret;
  Deed deed = list;
  std::string hero;
};

// A client is still there.
struct Pulse {
  static constexpr Kind kind = Kind::pulse;
};

struct Farewell {
  static constexpr Kind kind = Kind::farewell;
  std::string reason;
  bool fault = true;
};

struct Member {
  std::string name;  // Empty if the seat has been freed.
  int32_t health = 0;
  bool away = false;
};

struct PartyNews {
  static constexpr Kind kind = Kind::party;
  std::vector<Member> members;  // By seat.
  int32_t awaited = -1;         // The seat that has to act before anyone else can.
  int32_t seconds = 0;          // That it has left; 0 if it is not being timed.
  int32_t silence_limit = 0;    // Seconds, after which each end takes the other to have gone.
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

// Answers that were not asked for, as they differ from those of the last briefing.
struct Briefing {
  struct Entry {
    std::string query, response;  // Each as bytes. With no response, it is to be forgotten.
  };

  static constexpr Kind kind = Kind::briefing;
  int64_t serial = 0;  // Of the view that they go with.
  std::vector<Entry> entries;
};

struct SentCourse {
  static constexpr Kind kind = Kind::course;
  Course course{};
  int64_t seen = 0;  // The serial of the view that its player chose it by.
};

struct Halt {
  static constexpr Kind kind = Kind::halt;
};

// One for each course. Its fields are those of spn_course_news.
struct CourseEnd {
  static constexpr Kind kind = Kind::course_end;
  int32_t given = 0;
  bool dropped = false;
  Row refusal = no_row;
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
void go_through(auto& wire, PartyNews& it) {
  wire(it.members, it.awaited, it.seconds, it.silence_limit);
}
void go_through(auto& wire, Receipt& it) { wire(it.accepted, it.refusal); }
void go_through(auto& /*wire*/, WatchOn& /*it*/) {}
void go_through(auto& /*wire*/, Pulse& /*it*/) {}
void go_through(auto& /*wire*/, Halt& /*it*/) {}
void go_through(auto& wire, PackList& it) { wire(it.packs); }
void go_through(auto& wire, Briefing::Entry& it) { wire(it.query, it.response); }
void go_through(auto& wire, Briefing& it) { wire(it.serial, it.entries); }
void go_through(auto& wire, CourseEnd& it) { wire(it.given, it.dropped, it.refusal); }
void go_through(auto& wire, Speech& it) { wire(it.words); }
void go_through(auto& wire, Update& it) { wire(it.seat, it.change); }

void go_through(auto& wire, Hello& it) {
  wire(it.code, it.rows, it.name, it.key, it.hero_class, it.wants_briefings);
}

void go_through(auto& wire, Request& it) {
  wire(it.secret, it.hero);
  wire.choice(it.deed, Request::give_back);
}

// All but its text.
void go_through_command(auto& wire, Command& it) { wire(it.action, it.target, it.slot, it.choice); }

void go_through(auto& wire, SentCommand& it) {
  go_through_command(wire, it.command);
  wire(it.words, it.premise);
}

void go_through(auto& wire, Query& it) {
  wire.choice(it.topic, last_topic);
  wire(it.sent);
}

void go_through(auto& wire, SentCourse& it) {
  auto& [steering, command, direction, way, most] = it.course;
  wire.choice(steering, SPN_STEER_WAY);
  go_through_command(wire, command);
  wire.choice(way.topic, last_topic);
  go_through_command(wire, way.command);
  wire(direction, most, it.seen);
}

void go_through(auto& wire, Response& it) {
  [[maybe_unused]] auto& [size, refusal, warning, path, area, lines, matchup, chain, chain_harm] =
      it.answer;
  auto& [health, dealt, suffered, pace, blows_to_kill, blows_to_die] = matchup;
  wire(refusal, warning, path, area, lines, chain, chain_harm);
  wire(health, dealt, suffered, pace, blows_to_kill, blows_to_die);
}

}  // namespace spn::net
