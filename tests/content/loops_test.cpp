// No build of perks, runes and artefacts gains health, charges, gold or experience without end.
#include <gmock/gmock.h>

#include <iostream>
#include <random>
#include <set>

#include "content/treadmill.hpp"

namespace spn::test::loops {

using testing::IsEmpty;
using treadmill::Build;
using treadmill::Habit;
using treadmill::Room;

class Search {
 public:
  explicit Search(Packs packs = {}) : packs_(std::move(packs)), names_({.packs = packs_}) {}

  Row trait(const std::string& name) const { return names_.id("traits", "test:" + name); }
  Build rows(const char* table) const { return copy_of(names_.rows(table)); }

  // Affixes of items, and not the marks of monsters.
  Build runes() const {
    Build all = rows("affixes");
    std::erase_if(all, [&](Row affix) {
      return std::ranges::none_of(span(Facet<Affix>(names_)[affix].borne_by),
                                  [&](Row row) { return names_.table_of(row) == "categories"; });
    });
    return all;
  }

  Build artefacts() const {
    Build all = rows("items");
    std::erase_if(all, [&](Row item) { return !names_.id_of(item).starts_with("relics:"); });
    return all;
  }

  // Two pieces of gear that are worn in one place.
  bool clash(Row one, Row other) const {
    const Row category = items_.category(one);
    return one != other && category && category == items_.category(other) &&
           !holds(std::vector<std::string>{"wands", "rings"}, names_.bare_id(category));
  }

  // Each loop once, with the fewest rows that make it.
  std::set<std::string> loops_of(const Build& build) const {
    std::set<std::string> found;
    for (const Habit& habit : Room(packs_, build).habits()) {
      const std::string gain = Room(packs_, build).endless_gain(habit);
      if (!gain.empty()) found.insert(describe(gain, habit, shrunk(build, habit, gain)));
    }
    return found;
  }

 private:
  Build shrunk(Build build, const Habit& habit, const std::string& gain) const {
    for (size_t index = build.size(); index-- > 0;) {
      Build fewer = build;
      fewer.erase(fewer.begin() + static_cast<ptrdiff_t>(index));
      if (Room(packs_, fewer).endless_gain(habit) == gain) build = fewer;
    }
    return build;
  }

  std::string describe(const std::string& gain, const Habit& habit, const Build& build) const {
    std::string words = gain + " by";
    for (const Row row : {habit.action, habit.item, habit.choice}) {
      if (row) words += " " + names_.bare_id(row);
    }
    words += ", with";
    for (const Row row : build) words += " " + names_.bare_id(row);
    return words;
  }

  Packs packs_;
  Arena names_;
  Items items_{names_};
};

Build joined(Build first, const Build& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

TEST(Loops, AreFoundAndPinnedOnTheRowsThatMakeThem) {
  const Search search({.json = R"({"traits": {
    "breeder": {"hooks": {"unequip": {"if_means": "long_sword", "then": {"do": "spawn", "kind": "rat"}}}},
    "butcher": {"hooks": {"kill": {"do": "self", "then": {"do": "give", "gold": 1}}}},
    "walker": {"hooks": {"step": {"do": "heal", "amount": 9}}},
    "miser": {"hooks": {"use": {"if_means": "wands:fire", "then": {"do": "amend", "set": 0}}}}}})"});
  EXPECT_THAT(search.loops_of({search.trait("breeder"), search.trait("butcher"),
                               search.trait("walker"), search.trait("miser")}),
              testing::IsSupersetOf({"charges by zap fire, with miser",
                                     "gold by take_off long_sword, with breeder butcher",
                                     "health by walk, with walker"}));
}

// Two rows that feed each other still do so among others, unless a third gets in their way. The
// soak allows for that.
TEST(Loops, NoneWithEveryPerkAndRuneAtOnce) {
  const Search search;
  const Build build = joined(search.rows("perks"), search.runes());
  ASSERT_FALSE(build.empty());
  EXPECT_THAT(search.loops_of(build), IsEmpty());
}

// A few at a time, since a hero has only so many hands.
TEST(Loops, NoneWithAnyArtefactAmongThem) {
  constexpr size_t builds = 8;
  const Search search;
  const Build artefacts = search.artefacts();
  ASSERT_FALSE(artefacts.empty());
  for (size_t first = 0; first < builds; ++first) {
    Build build = joined(search.rows("perks"), search.runes());
    for (size_t index = first; index < artefacts.size(); index += builds)
      build.push_back(artefacts[index]);
    EXPECT_THAT(search.loops_of(build), IsEmpty());
  }
}

// Builds drawn at random, until every three rows that can be borne together have been.
TEST(LoopsSoak, NoneInAnyPairOrTriple) {
  constexpr size_t size = 24;
  const Search search;
  const Build all = joined(joined(search.rows("perks"), search.runes()), search.artefacts());
  const size_t count = all.size();
  ASSERT_GT(count, 2 * size);
  std::vector<bool> tried(count * count * count);
  const auto mark_tried = [&](const std::set<size_t>& chosen) {
    for (const size_t a : chosen) {
      for (const size_t b : chosen) {
        for (const size_t c : chosen) tried[(a * count + b) * count + c] = true;
      }
    }
  };
  std::minstd_rand dice(1);
  std::set<std::string> loops;
  int32_t builds = 0;
  for (size_t triple = 0; triple < tried.size(); ++triple) {
    if (tried[triple]) continue;
    std::set<size_t> chosen;
    const auto add = [&](size_t next) {
      const auto clashes = [&](size_t index) { return search.clash(all[index], all[next]); };
      if (std::ranges::any_of(chosen, clashes)) return false;
      chosen.insert(next);
      return true;
    };
    if (!add(triple / count / count) || !add(triple / count % count) || !add(triple % count))
      continue;
    while (chosen.size() < size) add(dice() % count);
    mark_tried(chosen);
    Build build;
    for (const size_t index : chosen) build.push_back(all[index]);
    loops.merge(search.loops_of(build));
    ++builds;
  }
  std::cout << count << " rows, in " << builds << " builds\n";
  EXPECT_THAT(loops, IsEmpty());
}

}  // namespace spn::test::loops
