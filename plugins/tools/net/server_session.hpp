// The game that a server holds: its world, who owns which hero, and whose go it is. It knows
// nothing of sockets, and of the rules only what each hero's seat shows.
#pragma once

#include <fmt/format.h>

#include <deque>
#include <functional>
#include <spinneret/runs.hpp>
#include <spinneret/saves.hpp>
#include <spinneret/seat.hpp>

#include "broadcast.hpp"
#include "challenges.hpp"
#include "hero_names.hpp"
#include "lookout.hpp"
#include "party_notes.hpp"
#include "server_log.hpp"

namespace spn::net {

inline constexpr size_t largest_party = 4;
inline constexpr size_t longest_name = 60;

// Why somebody may not join, or a seat may not be changed.
class Refused : public Failure {
 public:
  using Failure::Failure;
};

struct SessionOptions {
  std::string name;
  uint64_t seed = 0;
  Row route = no_row;
  Row start = no_row;
  std::span<const Row> challenges;
};

class Session {
 public:
  struct Player {
    Player(const Tool& tool, const RowNames& names, const World& world, int32_t number)
        : seat(tool), broadcast(names, number), lookout(tool) {
      seat.sit(world, number);
    }

    Seat seat;
    Seated seated{seat.context()};
    Broadcast broadcast;
    Lookout lookout;
    std::string name;
    int32_t health = 0;
    int64_t score = 0;
    bool freed = false;  // It no longer counts as one of the party.
    bool playing = true;
    bool due = false;
    bool in_danger = false;
    bool connected = false;  // Its player is connected.
    bool sheltered = true;   // They are away, and did not leave it in a fight that still goes on.
    bool timed_out = false;  // They let the time run out, and have not acted since.
  };

  // Is given each seat's updates.
  using Listener = std::function<void(int32_t seat, const SharedBytes&)>;

  Session(const Tool& tool, const RowNames& names, const Saves& saves, SessionOptions options)
      : tool_(tool),
        names_(names),
        session_options_(std::move(options)),
        files_(saves, session_options_.name) {
    const spn_saved_party& found = files_.found;
    if (found.snapshot.size == 0) {
      world_ = std::make_unique<World>(tool, session_options_.seed);
    } else {
      resume(found);
    }
    world_->check();
    files_.follow(*world_);
    publish();
  }

  const Tool& tool() const { return tool_; }
  const PartyNotes& notes() const { return party_notes_; }
  std::deque<Player>& players() { return players_; }
  Player& player(int32_t seat) { return players_[static_cast<size_t>(seat)]; }
  int32_t turn() const { return world_->status().turn; }
  void listen(Listener listener) { listener_ = std::move(listener); }

  bool is_over() const { return !players_.empty() && first_playing() < 0; }
  int32_t first_playing() const {
    return seat_where([](const Player& one) { return one.playing; });
  }
  // The seat that the others have to wait for, or -1. A fight gives everyone a go, so that friends
  // can come to help; but not a player who is away, or who is safe and not paying attention.
  int32_t awaited() const {
    const bool fight =
        seat_where([](const Player& one) { return one.playing && one.in_danger; }) >= 0;
    return seat_where([&](const Player& one) {
      return one.due && one.connected && (one.in_danger || (fight && !one.timed_out));
    });
  }

  // The seat of the hero with that name, or -1. An old save may have names that are now one.
  int32_t seat_named(const std::string& name) const {
    const int32_t exact =
        seat_where([&](const Player& one) { return !one.freed && one.name == name; });
    if (exact >= 0) return exact;
    return seat_where([folded = folded_name(name)](const Player& one) {
      return !one.freed && folded_name(one.name) == folded;
    });
  }

  // Returns the seat of the hero with that name, who is made if there is none.
  int32_t admit(const Hello& hello) {
    if (hello.name.size() > longest_name || utf8::harmless(hello.name) != hello.name ||
        folded_name(hello.name).empty()) {
      throw Refused(fmt::format("a name must be plain text of at most {} bytes", longest_name));
    }
    const int32_t known = seat_named(hello.name);
    const std::string name = known >= 0 ? player(known).name : std::string(trimmed(hello.name));
    if (known < 0) {
      require_a_seat_for(hello.key);
    } else if (const PartyNotes::Claim* claim = party_notes_.claim_on(name)) {
      if (same_secret(hello.key, claim->key)) return known;
      throw Refused(name +
                    " is another player's hero: choose another --name. If it is yours, whoever "
                    "runs the server can use `spinneret party --give-back`");
    }
    const Row hero_class = class_named(hello.hero_class);
    // Before the hero can be saved, so that no save has a hero that anyone could claim.
    amend_notes([&](PartyNotes& notes) {
      notes.drop_claim(name);
      notes.claims.push_back({name, hello.key});
    });
    return known >= 0 ? known : add_hero(name, hero_class);
  }

  // The next player to join under its name gets the hero.
  void give_back(int32_t seat) {
    amend_notes([&](PartyNotes& notes) { notes.drop_claim(player(seat).name); });
  }

  // A hero that is still playing retires at its next go.
  void free_seat(int32_t seat) {
    Player& leaving = player(seat);
    if (seat_where(
            [&](const Player& one) { return &one != &leaving && one.playing && !one.freed; }) < 0)
      throw Refused(leaving.name + " is the last hero who is playing: use --give-back instead");
    amend_notes([&](PartyNotes& notes) {
      notes.drop_claim(leaving.name);
      notes.free(seat);
    });
    leaving.freed = true;
  }

  void retire_the_freed() {
    for (const Player& one : players_) {
      if (one.freed && one.playing) come_round_to(one);
      if (one.freed && one.playing && one.due) pass();
    }
    publish_if_stale();
  }

  Receipt check_and_obey(int32_t seat, const SentCommand& sent) {
    return obey(seat, sent.whole(), too_late_, [&] { return is_outdated(player(seat), sent); });
  }

  // With no refusal, if the hero has met with something since the view that was `seen`.
  Receipt obey_unless_alarmed(int32_t seat, const Command& command, int64_t seen) {
    return obey(seat, command, no_row, [&] {
      publish_if_stale();
      return player(seat).lookout.has_alarm_since(seen);
    });
  }

  void time_out() {
    pass();
    publish_if_stale();
  }

  // Lasts until the next question or command.
  Response answer(int32_t seat, const Query& query) {
    return {player(seat).seated.ask(query.topic, query.sent.whole())};
  }

  void publish() {
    stale_ = false;
    std::vector<const View*> views;
    for (Player& one : players_) {
      const View& view = *views.emplace_back(&one.seated.view(SPN_VIEW_ALL));
      read_view(one, view);
      one.lookout.look(view);
    }
    const int32_t holding_up = awaited();
    for (int32_t seat = 0; const View* view : views) {
      const SharedBytes update = player(seat).broadcast.advance(
          *view, player(seat).playing && (holding_up < 0 || holding_up == seat));
      if (listener_) listener_(seat, update);
      ++seat;
    }
  }

  // Trouble with the disk is said, and play goes on.
  bool keep(spn_keeping keeping) const {
    const char* trouble = players_.empty() ? nullptr : files_.keep(keeping);
    if (trouble != nullptr)
      log_line(fmt::format("The game is not being kept: {}", trouble), STDERR_FILENO);
    return trouble == nullptr;
  }

 private:
  template <class Test>
  int32_t seat_where(const Test& test) const {
    const auto found = std::find_if(players_.begin(), players_.end(), test);
    return found == players_.end() ? -1 : static_cast<int32_t>(found - players_.begin());
  }

  // Those whose go comes first let it pass, unless they are to be waited for.
  Receipt obey(int32_t seat, const Command& command, Row if_late, auto is_late) {
    const Control* control = controls_.find(command.action);
    if (control != nullptr && control->reserved) return {false, no_such_action_};
    Player& mine = player(seat);
    mine.timed_out = false;
    if (is_late()) return {false, if_late};
    if (!mine.due) {
      if (const Row refusal = mine.seated.ask(SPN_ASK_PREVIEW, command).refusal)
        return {false, refusal};
    }
    come_round_to(mine);
    // Monsters may have moved while the others let their go pass.
    const Reply reply = stale_ && is_late() ? Reply{SPN_REFUSED, if_late} : give(seat, command);
    // Now, and not at its next command, so that its player sees what the monsters did before
    // choosing.
    if (reply.reception == SPN_ACCEPTED) come_round_to(mine);
    publish_if_stale();
    return {reply.reception == SPN_ACCEPTED, reply.refusal};
  }

  void require_a_seat_for(const std::string& key) const {
    for (const Player& one : players_) {
      const PartyNotes::Claim* claim =
          one.freed || one.playing ? nullptr : party_notes_.claim_on(one.name);
      if (claim != nullptr && same_secret(key, claim->key))
        throw Refused("your hero " + one.name +
                      " has fallen. You can --watch, or ask whoever runs the server to free the "
                      "seat with `spinneret party --free`");
    }
    if (std::cmp_greater_equal(std::ranges::count(players_, false, &Player::freed), largest_party))
      throw Refused("the party is full, but you can --watch");
  }

  // Nothing changes unless it reaches the disk.
  void amend_notes(auto amend) {
    PartyNotes amended = party_notes_;
    amend(amended);
    if (const char* trouble = files_.write_notes(lend(amended.bytes())))
      throw Refused(std::string("the server cannot save: ") + trouble);
    party_notes_ = std::move(amended);
  }

  static bool is_outdated(const Player& sender, const SentCommand& sent) {
    if (!sent.premise.stage || !sender.playing) return false;
    const View& now = sender.seated.view(parts_for_premise(sent.command));
    return premise_of(now, sent.command) != sent.premise;
  }

  void resume(const spn_saved_party& found) {
    world_ = std::make_unique<World>(tool_, span(found.snapshot));
    const World& world = *world_;
    if (world.status().fault != SPN_NO_FAULT) {
      throw Failure(fmt::format("cannot load {}: {}. It is untouched, and its backup is beside it",
                                found.path, world.status().reason));
    }
    if (found.notes.size > 0) party_notes_ = PartyNotes::read(span(found.notes), found.path);
    while (seat_next().seated.view(0).has_hero) {
    }
    players_.pop_back();
    for (int32_t seat = 0; Player & one : players_) one.freed = party_notes_.is_freed(seat++);
  }

  Player& seat_next() {
    return players_.emplace_back(tool_, names_, *world_, static_cast<int32_t>(players_.size()));
  }

  Row class_named(const std::string& id) const {
    for (const Row row : tool_.rows("classes")) {
      if (id.empty() || tool_.id_of(row) == id) return row;
    }
    throw Refused("the server has no such class");
  }

  int32_t add_hero(const std::string& name, Row hero_class) {
    const auto seat = static_cast<int32_t>(players_.size());
    const Player& made = seat_next();
    if (seat == 0) {
      accept_challenges(made.seat.context(), session_options_.challenges);
      made.seat.link<Runs>().begin(
          {name.c_str(), hero_class, session_options_.route, session_options_.start});
    } else if (world_->submit(seat, {.action = join_, .choice = hero_class, .text = name.c_str()})
                   .reception != SPN_ACCEPTED) {
      players_.pop_back();
      world_->check();
      throw Refused("it is too late to join this run");
    }
    publish();
    keep(SPN_KEEP_NOW);
    return seat;
  }

  // Lets the go of whoever is due pass. False if it cannot.
  bool pass() {
    const int32_t seat = seat_where([](const Player& one) { return one.due; });
    if (seat < 0) return false;
    const Row passing = player(seat).in_danger ? hesitate_ : idle_;
    return give(seat, {.action = player(seat).freed ? retire_ : passing}).reception == SPN_ACCEPTED;
  }

  void publish_if_stale() {
    if (stale_) publish();
  }

  void come_round_to(const Player& wanted) {
    while (wanted.playing && !wanted.due && awaited() < 0 && pass()) {
    }
  }

  Reply give(int32_t seat, const Command& command) {
    const Reply reply = world_->submit(seat, command);
    world_->check();
    if (reply.reception != SPN_ACCEPTED) return reply;
    // Nothing is sent until the last command of a round.
    stale_ = true;
    for (Player& one : players_) {
      const View& view = one.seated.view(SPN_VIEW_THINGS | SPN_VIEW_CUES);
      read_view(one, view);
      one.broadcast.hear(view);
      one.lookout.hear(view, &one == &player(seat));
    }
    return reply;
  }

  static void read_view(Player& one, const View& view) {
    one.name = view.name;
    one.playing = view.outcome == SPN_PLAYING;
    one.due = view.due;
    one.score = view.score;
    one.health = 0;
    one.in_danger = std::any_of(begin(view.marks), end(view.marks), [&](const Mark& mark) {
      return mark.dangerous && mark.turns > 0 && distance(mark.at, view.at) <= near_a_telegraph;
    });
    for (const Sighting& sighting : view.sightings) {
      if (sighting.noun.flags & SPN_NOUN_YOU) one.health = sighting.health;
      if ((sighting.flags & SPN_SIGHTING_HOSTILE) && !(sighting.flags & SPN_SIGHTING_ASLEEP))
        one.in_danger = true;
    }
    // Wherever the party then takes it, it goes on idling.
    one.sheltered = !one.connected && (one.sheltered || !one.in_danger);
    if (one.sheltered) one.in_danger = false;
  }

  static constexpr int32_t near_a_telegraph = 2;

  const Tool& tool_;
  const RowNames& names_;
  SessionOptions session_options_;
  std::unique_ptr<World> world_;  // Before the files, which follow it until they are closed.
  PartyFiles files_;
  PartyNotes party_notes_;
  std::deque<Player> players_;
  Listener listener_;
  bool stale_ = false;  // There have been commands since the last update.
  Facet<Control> controls_{tool_};
  Row join_ = tool_.row("actions", "journey:join");
  Row retire_ = tool_.row("actions", "journey:retire");
  Row idle_ = tool_.row("actions", "walking:idle");
  Row hesitate_ = tool_.row("actions", "walking:hesitate");
  Row no_such_action_ = tool_.message("turns:no_such_action");
  Row too_late_ = tool_.message("turns:too_late");
};

}  // namespace spn::net
