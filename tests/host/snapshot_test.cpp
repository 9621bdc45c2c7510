#include <xxhash.h>
#include <zstd.h>

#include <random>

#include "installation.hpp"

namespace spn::host_test::snapshots {

struct Step {
  static void describe(Fields<Step>& field) {
    field(&Step::at, "at");
    field(&Step::by, "by");
  }
  Point at;
  Entity by;
};

struct Diary {
  static constexpr auto type_name = "diary";
  static void describe(Fields<Diary>& field) {
    field(&Diary::gold, "gold");
    field(&Diary::mood, "mood").of("calm,wild,weary");
    field(&Diary::name, "name");
    field(&Diary::ground, "ground");
    field(&Diary::seen, "seen");
    field(&Diary::trail, "trail");
  }
  int64_t gold;
  uint8_t mood;
  Text name;
  List<Row> ground;
  List<uint8_t> seen;
  List<Step> trail;
};

// Later versions of it.
struct Revised {
  static constexpr auto type_name = "diary";
  static void describe(Fields<Revised>& field) {
    field(&Revised::luck, "luck");
    field(&Revised::name, "name");
    field(&Revised::wealth, "wealth").was("gold");
  }
  int32_t luck = 13;
  Text name;
  int64_t wealth;
};

struct Renamed {
  static constexpr auto type_name = "memoir";
  static void describe(Fields<Renamed>& field) {
    field.was("keeper:diary, journal");
    field(&Renamed::luck, "luck");
    field(&Renamed::last, "last");
    field(&Renamed::riches, "riches").was("gold, wealth");
    field(&Renamed::mood, "mood").of("calm,wild,weary,glad");
  }
  int32_t luck = 13;
  Step last;
  int64_t riches;
  uint8_t mood;
};

struct Brief {
  static constexpr auto type_name = "journal";
  static void describe(Fields<Brief>& field) {
    field.was("diary");
    field(&Brief::wealth, "wealth").was("gold");
    field(&Brief::mood, "mood").of("calm,wild,weary");
  }
  int64_t wealth;
  uint8_t mood;
};

struct FewerMoods {
  static constexpr auto type_name = "diary";
  static void describe(Fields<FewerMoods>& field) { field(&FewerMoods::mood, "mood").of("calm"); }
  uint8_t mood;
};

// The same state, with its moods in another order.
struct Reordered {
  static constexpr auto type_name = "diary";
  static void describe(Fields<Reordered>& field) {
    field(&Reordered::temper, "mood").of("weary,glad,calm,wild");
  }
  uint8_t temper;
};

struct Misnamed {
  static constexpr auto type_name = "memoir";
  static void describe(Fields<Misnamed>& field) { field(&Misnamed::gold, "gold"); }
  int64_t gold;
};

template <class Component>
struct Keeper {
  static void declare(Declarations& declare) {
    declare.table("terrain", "");
    declare.component<Component>();
  }
};

using Bytes = std::vector<uint8_t>;

constexpr std::string_view odd_name = "A \"b\"/é\xFF 名";
constexpr auto all_but_mood =
    R"("diary.gold", "diary.name", "diary.ground", "diary.seen", "diary.trail")";
constexpr size_t checksum_at = 4;
constexpr size_t format_at = 12;
constexpr size_t frame_at = 13;

class Snapshots : public Installation {
 protected:
  Snapshots() { add_pack("land", R"({"terrain": {"moss": {}, "rock": {}}})"); }

  static World lived_in(const Context& tool, uint64_t seed = 5) {
    World world(tool, seed);
    const Rules rules(world.inspect());
    const Dice dice(rules, "life");
    const std::array kinds{tool.row("terrain", "moss"), tool.row("terrain", "rock"), no_row};
    rules.destroy(rules.spawn(kinds[1]));
    rules.set_turn(77);
    Diary& diary = Components<Diary>(rules).add(the_world);
    diary.gold = INT64_MIN;
    diary.mood = 2;
    rules.assign(diary.name, odd_name);
    for (int32_t left = dice.below(40); left > 0; --left) {
      rules.push(diary.ground, dice.pick(kinds));
      rules.push(diary.seen, static_cast<uint8_t>(dice.below(256)));
      rules.push(diary.trail, {{-left, 10'000}, rules.spawn(kinds[0])});
    }
    return world;
  }

  template <class Component>
  void update(const char* version, const std::string& dropped) {
    keeper = plugin<Keeper<Component>>({"keeper", version});
    write("share/spinneret-data/keeper/pack.json",
          R"({"version": ")" + std::string(version) + R"(", "dropped": [)" + dropped + "]}");
  }

  Bytes save() { return copy_of(lived_in(load()).snapshot()); }

  std::string refusal(const Bytes& saved, spn_fault fault) {
    const World world(load(), saved);
    EXPECT_EQ(world.status().fault, fault);
    return world.status().reason;
  }

  static Bytes with_checksum(Bytes saved) {
    const uint64_t checksum = XXH3_64bits(&saved[format_at], saved.size() - format_at);
    for (size_t i = 0; i < 8; ++i)
      saved[checksum_at + 7 - i] = static_cast<uint8_t>(checksum >> i * 8);
    return saved;
  }

  spn_plugin& keeper = install<Keeper<Diary>>("keeper");
};

TEST_F(Snapshots, AWorldComesBackAsItWasAndCarriesOnAlike) {
  const Context tool = load();
  for (uint64_t seed = 0; seed < 20; ++seed) {
    const World world = lived_in(tool, seed);
    const Bytes saved = copy_of(world.snapshot());
    const World loaded(tool, saved);
    ASSERT_STREQ(loaded.status().reason, "");
    EXPECT_EQ(loaded.hash(), world.hash());
    EXPECT_EQ(copy_of(loaded.snapshot()), saved);
    EXPECT_EQ(loaded.status().turn, 77);
    const Diary& before = Components<Diary>(world.inspect())[the_world];
    const Diary& after = Components<Diary>(loaded.inspect())[the_world];
    EXPECT_EQ(text(after.name), odd_name);
    EXPECT_EQ(copy_of(after.ground), copy_of(before.ground));
    EXPECT_EQ(Rules(loaded.inspect()).spawn(no_row), Rules(world.inspect()).spawn(no_row));
    EXPECT_EQ(Dice(loaded.inspect(), "life").below(9999),
              Dice(world.inspect(), "life").below(9999));
  }
}

TEST_F(Snapshots, AChangeShowsInTheHashAndInItsOwnDigestAlone) {
  const World world = lived_in(load());
  const Dice unused(world.inspect(), "unused");
  const auto before = copy_of(world.digests());
  const uint64_t hash = world.hash();
  ++Components<Diary>(world.inspect())[the_world].gold;
  EXPECT_NE(world.hash(), hash);
  Words names;
  for (const spn_digest& digest : world.digests()) {
    const bool same = digest.hash == before.at(names.size()).hash;
    names.push_back(digest.name + std::string(same ? "" : " changed"));
  }
  EXPECT_THAT(names,
              ElementsAre("dice/host:life", "dice/host:spawn", "entities", "keeper:diary changed"));
}

struct Glitter {
  static void declare(Declarations& declare) { declare.table("motes", ""); }
};

TEST_F(Snapshots, AddedPacksThatRenumberRowsChangeNeitherHashNorSave) {
  const Bytes saved = save();
  const uint64_t hash = lived_in(load()).hash();
  install<Glitter>("glitter", SPN_ROLE_COSMETIC);
  write("share/spinneret-data/glitter.json", R"({"motes": {"dust": {}}})");
  EXPECT_EQ(save(), saved);
  add_pack("hills", R"({"terrain": {"scree": {}}})");
  EXPECT_EQ(World(load(), saved).hash(), hash);
}

TEST_F(Snapshots, EveryTruncationAndEveryFlippedByteIsNoticed) {
  const Bytes saved = save();
  const Context tool = load();
  for (size_t i = 0; i < saved.size(); ++i) {
    EXPECT_EQ(World(tool, std::span(saved).first(i)).status().fault, SPN_FAULT_DAMAGED);
    Bytes flipped = saved;
    flipped[i] ^= static_cast<uint8_t>(1U << i % 8);
    EXPECT_EQ(World(tool, flipped).status().fault, SPN_FAULT_DAMAGED);
  }
}

TEST_F(Snapshots, NonsenseUnderAGoodChecksumIsRefusedOrCanBeSavedAgain) {
  const Bytes saved = save();
  const Context tool = load();
  Bytes body(1 << 16);
  body.resize(ZSTD_decompress(body.data(), body.size(), &saved[frame_at], saved.size() - frame_at));
  std::minstd_rand random(1);
  int refused = 0;
  for (int round = 0; round < 500; ++round) {
    Bytes changed = body;
    const size_t at = random() % changed.size();
    changed[at] = static_cast<uint8_t>(random());
    Bytes forged = saved;
    forged.resize(1 << 12);
    forged.resize(frame_at + ZSTD_compress(&forged[frame_at], forged.size() - frame_at,
                                           changed.data(), changed.size(), 1));
    const World world(tool, with_checksum(forged));
    if (world.status().fault == SPN_NO_FAULT) {
      EXPECT_EQ(World(tool, world.snapshot()).hash(), world.hash());
    } else {
      ++refused;
    }
  }
  EXPECT_GT(refused, 100);
}

TEST_F(Snapshots, AMissingPackOrRowIsRefusedByNameUntilItIsBack) {
  const Bytes saved = save();
  options.disable = {"land"};
  EXPECT_THAT(refusal(saved, SPN_FAULT_INCOMPATIBLE), says("land 1.0.0"));
  options.disable = {};
  add_pack("quarry", R"({"terrain": {"land:rock": null}})");
  EXPECT_THAT(refusal(saved, SPN_FAULT_INCOMPATIBLE), says("land:rock", "terrain"));
  options.disable = {"quarry"};
  EXPECT_EQ(refusal(saved, SPN_NO_FAULT), "");
}

TEST_F(Snapshots, ANewerFormatOrPackIsRefused) {
  Bytes saved = save();
  keeper.version = "0.9.0";
  EXPECT_THAT(refusal(saved, SPN_FAULT_INCOMPATIBLE), says("keeper 1.0.0", "0.9.0"));
  ++saved[format_at];
  EXPECT_THAT(refusal(with_checksum(saved), SPN_FAULT_INCOMPATIBLE), says("format 3"));
}

TEST_F(Snapshots, FieldsMayBeAddedDroppedMovedAndRenamed) {
  const Bytes saved = save();
  update<Revised>("1.1.0", R"("diary.mood", "diary.ground", "diary.seen", "diary.trail")");
  const World world(load(), saved);
  const Revised& diary = Components<Revised>(world.inspect())[the_world];
  EXPECT_EQ(diary.luck, 13);
  EXPECT_EQ(text(diary.name), odd_name);
  EXPECT_EQ(diary.wealth, INT64_MIN);
}

TEST_F(Snapshots, AComponentRenamedTwiceOpensBothOlderSavesAndHashesAlikeUntilANewFieldIsUsed) {
  const Bytes first = save();
  const std::string dropped = R"("diary.name", "diary.ground", "diary.seen", "diary.trail")";
  update<Brief>("1.1.0", dropped);
  const Bytes second = copy_of(World(load(), first).snapshot());
  const uint64_t hash = World(load(), second).hash();
  update<Renamed>("1.2.0", dropped);
  for (const Bytes& saved : {first, second}) {
    const World world(load(), saved);
    Renamed& memoir = Components<Renamed>(world.inspect())[the_world];
    EXPECT_EQ(memoir.riches, INT64_MIN);
    EXPECT_EQ(memoir.luck, 13);
    EXPECT_EQ(world.hash(), hash);
    memoir.last.at.y = 1;
    EXPECT_NE(world.hash(), hash);
  }
}

TEST_F(Snapshots, AnEnumWithNoNameIsNeitherSavedNorLoaded) {
  const Bytes saved = save();
  {
    const World world = lived_in(load());
    Components<Diary>(world.inspect())[the_world].mood = 3;
    EXPECT_TRUE(world.snapshot().empty());
    EXPECT_THAT(world.status().reason, says("keeper:diary", "mood"));
  }
  update<FewerMoods>("1.1.0", all_but_mood);
  EXPECT_THAT(refusal(saved, SPN_FAULT_INCOMPATIBLE), says("diary.mood", "weary"));
}

TEST_F(Snapshots, StateThatAPackNoLongerKnowsIsRefusedByNameUnlessItWasDropped) {
  const Bytes saved = save();
  update<Misnamed>("1.1.0", "");
  EXPECT_THAT(refusal(saved, SPN_FAULT_INCOMPATIBLE), says("keeper:diary", "`was`", "dropped"));
  update<Misnamed>("1.1.0", R"("diary")");
  EXPECT_EQ(refusal(saved, SPN_NO_FAULT), "");
  update<Revised>("1.1.0", R"("diary.mood", "diary.ground", "diary.seen")");
  EXPECT_THAT(refusal(saved, SPN_FAULT_INCOMPATIBLE), says("keeper:diary.trail"));
}

TEST_F(Snapshots, ANamedValueKeepsItsMeaningWhenTheNamesAreReordered) {
  const Bytes saved = save();
  update<Reordered>("1.1.0", all_but_mood);
  const World world(load(), saved);
  ASSERT_STREQ(world.status().reason, "");
  EXPECT_EQ(Components<Reordered>(world.inspect())[the_world].temper, 0) << "weary comes first now";
}

}  // namespace spn::host_test::snapshots
