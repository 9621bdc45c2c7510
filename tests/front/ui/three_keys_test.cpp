// Whole runs by a player who only alternates explore, fight and rest, and does what they advise.
// Each command is judged against the manual from the world's true state, not from the view.
#include <iostream>
#include <optional>
#include <spinneret/sight.hpp>

#include "player.hpp"

namespace spn::test::three_keys_test {

struct Tally {
  int64_t keys = 0, commands = 0, swings = 0, by_hand = 0, healings = 0, stairs = 0, deaths = 0;
  int32_t longest_lull = 0;  // In rounds of the three keys.
};

int failures() {
  return testing::UnitTest::GetInstance()->current_test_info()->result()->total_part_count();
}

class ThreeKeys : public Player {
 public:
  ThreeKeys(uint64_t seed, Tally& tally)
      : Player(Practice{.stage = stages[seed / 3 % stages.size()],
                        .seed = seed,
                        .disable = {"props", "particles", "gore", "shake", "map_wipe"},
                        .hero_class = classes[seed % 3]}),
        tally_(tally) {
    world.on_accepted(*this);
    puppet.on_show([this] { answer(); });
  }

  void accepted(int32_t /*seat*/, const Command& command) { given_ = command; }

  void play_until(int32_t last_turn) {
    Progress last;
    const int failed = failures();
    for (int32_t lull = 0; is_alive() && turn() < last_turn && failures() == failed;) {
      const int64_t before = commands();
      std::string said = judge('o');
      take_the_way_on(said);
      for (const char key : {'\t', 'R'}) said += judge(key);
      if (is_alive() && commands() == before) follow_advice(said);
      const Progress now = progress();
      lull = std::exchange(last, now) == now ? lull + 1 : 0;
      tally_.longest_lull = std::max(tally_.longest_lull, lull);
      ASSERT_LT(lull, longest_lull) << "it loops\n" << said << text();
    }
    tally_.commands += commands();
    tally_.deaths += is_alive() ? 0 : 1;
  }

 private:
  static constexpr std::array stages{"duskmoor",  "floor_1",     "sunscar",      "floor_3",
                                     "frostpeak", "floor_6",     "ember_wastes", "hellmouth",
                                     "floor_9",   "shadowlands", "floor_12"};
  static constexpr std::array classes{"heroes:warden", "heroes:ranger", "heroes:adept"};
  static constexpr int32_t longest_lull = 60;
  static constexpr int32_t turns_agreed = 12;
  static constexpr int32_t longest_trip = 1000;

  // A run gets on if it reaches a stage, sees a tile, scores or wounds something.
  struct Progress {
    Row stage = no_row;
    int64_t unknown = 0, score = 0, swings = 0;

    bool operator==(const Progress&) const = default;
  };

  // What the manual forbids just now.
  struct Facts {
    bool badly_hurt = false, marked = false, hunted = false, deadly = false;
    std::vector<Point> enemies, hazards;
  };

  bool is_alive() const { return heroes[hero()].outcome == SPN_PLAYING; }

  Progress progress() const {
    const View& now = seat().view(SPN_VIEW_MAP);
    return {now.stage, std::count(now.terrain, now.terrain + tile_count(now), no_row), now.score,
            tally_.swings};
  }

  void answer() {
    if (puppet.keys_left() > 0) return;
    const std::string shown = text();
    if (shown.find("--MORE--") != std::string::npos && is_alive()) queue("\r");
    const bool is_at_a_fork = shown.find("stay here") != std::string::npos;
    if (shown.find("Which way?") != std::string::npos) queue(is_at_a_fork ? "\r" : "o");
    if (shown.find("Esc leave") != std::string::npos) queue("\033");
    if (shown.find(" yes ") == std::string::npos) return;
    agreed_ = true;
    agreed_at_ = turn();
    queue(shown.find(" Y yes ") != std::string::npos ? "Y" : "y");
  }

  // Returns the last lines of the log.
  std::string judge(char key) {
    if (!is_alive()) return "";
    ++tally_.keys;
    agreed_ = agreed_ && turn() - agreed_at_ <= turns_agreed;
    const int64_t first = commands();
    queue({&key, 1});
    for (Wish wish = SPN_PLAY_ON; wish == SPN_PLAY_ON && is_alive();) {
      const Facts before = facts();
      given_.reset();
      wish = screen.step();
      if (given_) check(key, *given_, before);
      if (commands() - first == longest_trip) ADD_FAILURE() << "one key loops\n" << text();
    }
    std::string shown = text();
    size_t start = shown.size() - 1;
    for (int32_t line = 0; line < 3; ++line) start = shown.rfind('\n', start - 1);
    shown.erase(0, start);
    std::replace(shown.begin(), shown.end(), '\n', ' ');
    shown.erase(std::unique(shown.begin(), shown.end(),
                            [](char a, char b) { return a == ' ' && b == ' '; }),
                shown.end());
    return shown;
  }

  void check(char key, const Command& command, const Facts& before) {
    if (command.action == id("actions", "answer")) return;  // It only leaves a conversation.
    const bool steps = command.action == walk_;
    const bool swings = steps && holds(before.enemies, command.target);
    tally_.swings += swings ? 1 : 0;
    const auto forbid = [&](bool broken, const char* what) {
      EXPECT_FALSE(broken) << what << " on key " << int{key} << '\n' << text();
    };
    forbid(steps && !swings && !agreed_ && !before.marked && holds(before.hazards, command.target),
           "it stepped on a hazard unasked");
    if (agreed_ && steps && holds(before.hazards, command.target)) agreed_at_ = turn();
    if (key == '\t') {
      forbid(before.badly_hurt, "it fought while badly hurt");
      forbid(before.marked, "it fought on marked ground");
      forbid(swings && before.deadly, "it swung within a turn of death");
    } else {
      forbid(swings, "it struck");
      forbid(before.hunted && !before.marked, "it ignored an enemy at hand");
      forbid(key == 'R' && (steps || before.marked), "it rested badly");
    }
  }

  Facts facts() const {
    const Position here = positions[hero()];
    const int32_t points = health_of(hero());
    const Plan& plan = grid.plan(here.map);
    Facts found{.badly_hurt = points * 100 <= 30 * stats.value(hero(), max_health_)};
    int32_t all = 0;
    int32_t hardest = 0;
    for (const Point step : directions) {
      const Point tile = here.at + step;
      if (is_hazard({here.map, tile}, tile_is(plan, here.at, SPN_TILE_HAZARD)))
        found.hazards.push_back(tile);
      const Entity other = grid.creature_at(here.map, tile);
      if (!are_enemies(creatures_.find(hero()), creatures_.find(other))) continue;
      if (!sight_.perceives(hero(), other)) continue;
      found.enemies.push_back(tile);
      const bool at_peace =
          tile_is(plan, here.at, SPN_TILE_SAFE) || tile_is(plan, tile, SPN_TILE_SAFE);
      if (at_peace || intents[other].mood != SPN_HUNTING || stats.has(other, helpless_)) continue;
      found.hunted = true;
      const int32_t most = combat.odds({.attacker = other, .victim = hero()}).most;
      all += most;
      hardest = std::max(hardest, most);
    }
    found.deadly = std::max(all, hardest * 3 / 2) >= points;
    for (const Mark& mark : seat().view(SPN_VIEW_THINGS).marks) {
      if (mark.dangerous && mark.at == here.at) found.marked = true;
      if (mark.dangerous && distance(mark.at, here.at) == 1) found.hazards.push_back(mark.at);
    }
    return found;
  }

  bool is_hazard(Position place, bool wading) const {
    if (grid.creature_at(place.map, place.at) || !sees(sight_.field(hero()), place.at))
      return false;
    for (const Entity thing : grid.things_at(place.map, place.at)) {
      const Triggers* triggers = triggers_.find(kind_of(thing));
      if (triggers != nullptr && triggers->hazard && !hidden_.has(thing)) return true;
    }
    return !wading && tile_is(grid.plan(place.map), place.at, SPN_TILE_HAZARD);
  }

  void take_the_way_on(const std::string& said) {
    const size_t last = said.rfind("Press ");
    const bool is_newest = last != std::string::npos && said.find('.', last) == said.rfind('.');
    if (!is_alive() || !is_newest || (said[last + 6] != '>' && said[last + 6] != '<')) return;
    ++tally_.stairs;
    press(said.substr(last + 6, 1));
  }

  // None of the three keys did anything, so one of them must have said what to do.
  void follow_advice(const std::string& said) {
    const auto says = [&](const char* words) { return said.find(words) != std::string::npos; };
    if (says("use an item") && health_of(hero()) < stats.value(hero(), max_health_)) {
      ++tally_.healings;  // In place of a potion, so that the run goes deep.
      combat.heal(hero(), INT32_MAX);
      turns.interject();
      turns.settle();
    } else if (says("walk into it")) {
      ++tally_.by_hand;
      fight_by_hand();
    } else if (!says("just short") && !says("no place to rest") && !says("or go on") &&
               !says("Press a to use")) {
      // After any of those, the same key goes on.
      ASSERT_TRUE(says("Step off the marked") || says("Wait, or go round")) << "it sulks\n"
                                                                            << said << text();
      wait();
    }
  }

  void fight_by_hand() {
    std::vector<Point> best;
    for (const Sighting& one : copy_of(seat().view(SPN_VIEW_THINGS).sightings)) {
      if (!(one.flags & (SPN_SIGHTING_HOSTILE | SPN_SIGHTING_UNSEEN_ATTACKER))) continue;
      const std::vector<Point> way = copy_of(seat().ask(SPN_ASK_ROUTE, {.target = one.at}).path);
      if (!way.empty() && (best.empty() || way.size() < best.size())) best = way;
    }
    ASSERT_FALSE(best.empty()) << "there is nothing to walk into\n" << text();
    tally_.swings += best.size() == 1 ? 1 : 0;
    walk(best.front() - at());
    play();  // Its messages may need paging.
  }

  Tally& tally_;
  Components<Creature> creatures_{*this};
  Components<Hidden> hidden_{*this};
  Facet<Triggers> triggers_{*this};
  Sight sight_{*this};
  Row walk_ = id("actions", "walking:walk");
  Row max_health_ = id("stats", "max_health");
  Row helpless_ = id("traits", "helpless");
  std::optional<Command> given_;
  bool agreed_ = false;
  int32_t agreed_at_ = 0;
};

Tally play(uint64_t seeds, int32_t turns) {
  Tally tally;
  for (uint64_t seed = 1; seed <= seeds; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    ThreeKeys(seed, tally).play_until(turns);
  }
  return tally;
}

TEST(ThreeKeys, NeverLoopAndNeverDoWhatTheManualRulesOut) { EXPECT_GT(play(6, 400).swings, 20); }

// The merchant calls from 9 tiles, and the way round a house leads further off than that.
TEST(ThreeKeys, DoNotDitherBetweenTwoPlaces) {
  Tally tally;
  ThreeKeys(100, tally).play_until(60);
  EXPECT_LT(tally.commands, 200);
}

TEST(ThreeKeysSoak, NeverLoopAndNeverDoWhatTheManualRulesOut) {
  const Tally tally = play(200, 1000);
  std::cout << tally.keys << " keys, " << tally.commands << " commands, " << tally.swings
            << " swings, " << tally.by_hand << " moves by hand, " << tally.healings << " healings, "
            << tally.stairs << " stairs, " << tally.deaths << " deaths; at most "
            << tally.longest_lull << " rounds without progress\n";
  EXPECT_GT(tally.stairs, 100);
}

}  // namespace spn::test::three_keys_test
