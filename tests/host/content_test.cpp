#include "installation.hpp"

namespace spn::host_test::content {

struct Skill {
  static void describe(Fields<Skill>& field) {
    field(&Skill::name, "name");
    field(&Skill::level, "level");
  }
  Text name;
  int32_t level;
};

struct Size {
  static void describe(Fields<Size>& field) {
    field(&Size::wide, "wide");
    field(&Size::tall, "tall");
  }
  int32_t wide = 1, tall = 1;
};

struct Verb {
  static constexpr auto type_name = "verb";
  void (*run)(void* self, const void* parameters);
};

struct Summon {
  static void describe(Fields<Summon>& field) {
    field(&Summon::kind, "kind").required();
    field(&Summon::count, "count");
  }
  Row kind;
  int32_t count = 1;
};

struct Beast {
  static constexpr auto type_name = "beast";
  static void describe(Fields<Beast>& field) {
    field(&Beast::health, "health").range(1, 100);
    field(&Beast::bite, "bite");
    field(&Beast::title, "title");
    field(&Beast::mood, "mood").of("calm,wild");
    field(&Beast::moves, "moves").bits("walk,swim,fly");
    field(&Beast::size, "size");
    field(&Beast::prey, "prey").of("beasts");
    field(&Beast::skills, "skills").keyed();
    field(&Beast::acts, "acts").of("verb");
    field(&Beast::dying, "dying").of("verb");
    field(&Beast::dens, "dens");
  }
  int32_t health = 10;
  Roll bite;
  Text title;
  uint8_t mood, moves;
  Size size;
  List<Row> prey;
  List<Skill> skills;
  List<Variant> acts;
  Variant dying;
  List<Size> dens;
};

struct Hoard {
  static constexpr auto type_name = "hoard";
  static void describe(Fields<Hoard>& field) { field(&Hoard::coins, "coins"); }
  List<int32_t> coins;
};

struct Zoo {
  static void declare(Declarations& declare) {
    declare.table("beasts", "");
    declare.facet<Beast>("beasts");
    declare.component<Hoard>("beasts");
    declare.family<Verb>("do");
    declare.add_case<Summon>("summon", Verb{});
  }
};

class Content : public Installation {
 protected:
  Content() {
    install<Zoo>("zoo");
    write("share/spinneret-data/zoo.json", R"({"_doc": "A note", "beasts": {
      "wolf": {"health": 30, "bite": "2d4-1", "title": "Wolf", "mood": "wild", "_why": [1],
               "moves": ["walk", "swim"], "size": {"wide": 2}, "prey": ["hare", "vole"],
               "skills": {"track": 3, "howl": 1}, "hoard": {"coins": [5, 6]}},
      "hare": {"prey": "vole"}, "vole": {}}})");
  }

  void add_rows(const std::string& pack, const std::string& rows, const std::string& more = "") {
    add_pack(pack, R"({"beasts": {)" + rows + "}}", more);
  }
  std::string error_in(const std::string& rows) {
    add_rows("mod", rows);
    return load_error();
  }

  const Beast& beast(const char* id) {
    const Context tool = load();
    return Facet<Beast>(tool)[tool.row("beasts", id)];
  }
  Words ids(std::span<const Row> rows) {
    const Context tool(catalogue->host(), catalogue->tool_context());
    Words names;
    for (const Row row : rows) names.emplace_back(tool.id_of(row));
    return names;
  }
  Words prey_of(const char* id) { return ids(span(beast(id).prey)); }
  Words all_ids() { return ids(load().rows("beasts")); }
};

TEST_F(Content, ARowReadsAsWrittenAndMayReferForward) {
  const Beast& wolf = beast("wolf");
  EXPECT_EQ(wolf.health, 30);
  EXPECT_THAT(wolf.bite, testing::FieldsAre(2, 4, -1));
  EXPECT_EQ(text(wolf.title), "Wolf");
  EXPECT_EQ(wolf.mood, 1);
  EXPECT_EQ(wolf.moves, 0b011);
  EXPECT_THAT(wolf.size, testing::FieldsAre(2, 1));
  EXPECT_THAT(ids(span(wolf.prey)), ElementsAre("zoo:hare", "zoo:vole"));
  const Context tool = load();
  EXPECT_EQ(Facet<Beast>(tool).find(tool.row("beasts", "vole")), nullptr);
}

TEST_F(Content, ItCannotBeWrittenTo) {
  const Beast& wolf = beast("wolf");
  EXPECT_DEATH(const_cast<volatile int32_t&>(wolf.health) = 1, "");
  EXPECT_DEATH(const_cast<volatile int32_t&>(wolf.skills.data[0].level) = 1, "");
}

TEST_F(Content, ASpawnGetsItsOwnCopyOfThePrototype) {
  const Context tool = load();
  const World world(tool, 1);
  const Rules rules(world.inspect());
  const Components<Hoard> hoards(rules);
  hoards[rules.spawn(tool.row("beasts", "wolf"))].coins.data[0] = 99;
  EXPECT_EQ(hoards[rules.spawn(tool.row("beasts", "wolf"))].coins.data[0], 5);
}

TEST_F(Content, AByteOrderMarkLineEndsCommentsAndFileNamesChangeNothing) {
  add_pack("mod",
           "\xEF\xBB\xBF// Mine\r\n{\"beasts\": /* all */ {\r\n\"elk\": {\"health\": 7}}}\r\n");
  fs::rename(root / "mods/mod/rows.json", root / "mods/mod/MY ROWS.JSON");
  EXPECT_EQ(beast("elk").health, 7);
}

TEST_F(Content, BadJsonGivesFileLineAndColumn) {
  add_pack("mod", "{\"beasts\": {\n  \"élk\": {},\n  \"ôx\" {}}}");
  EXPECT_THAT(load_error(), says("mod/rows.json:3:8:"));
  add_pack("mod", "{\"beasts\": {\n  \"elk\": {},\n}}");
  EXPECT_THAT(load_error(), says("mod/rows.json:3:1:", "Remove the comma"));
}

TEST_F(Content, AnEscapedLineEndIsNoLineOfTheFile) {
  EXPECT_THAT(error_in("\"elk\": {\"title\": \"a\\n\\nb\", /*\n*/\n\"helth\": 1}"),
              says("rows.json:3:"));
}

TEST_F(Content, AMistakeGivesFilePathAndTheNearestName) {
  for (const auto& [rows, path, advice] : std::vector<std::array<const char*, 3>>{
           {R"("elk": {"helth": 1})", "beasts.elk.helth", R"("health")"},
           {R"("elk": {"size": {"tal": 1}})", "beasts.elk.size.tal", R"("tall")"},
           {R"("elk": {"prey": ["vole", "hair"]})", "beasts.elk.prey[1]", R"("hare")"},
           {R"("elk": {"mood": "wilde"})", "beasts.elk.mood", R"("wild")"},
           {R"("elk": {"mood": "WILD"})", "beasts.elk.mood", R"("wild")"},
           {R"("elk": {"bite": "1d1001"})", "beasts.elk.bite", "1000 sides"},
           {R"("elk": {"acts": [{"do": "sumon"}]})", "beasts.elk.acts[0]", R"("summon")"},
           {R"("elk": {"acts": {"do": "summon"}})", "beasts.elk.acts", R"("kind" is missing)"},
           {R"("elk": {"health": 101})", "beasts.elk.health", "1 to 100"},
           {R"("elk": {"health": 1.5})", "beasts.elk.health", "whole number"},
           {R"("elk": {"health": 1, "health": 2})", "beasts.elk.health", "also on line 1"},
           {R"("elk": {"health+": 1})", "beasts.elk.health+", "only a list"},
           {R"("elk": {"health[0]": 1})", "beasts.elk.health[0]", "only a list"},
           {R"("zoo:wolf": {"prey[2]": "hare"})", "wolf.prey[2]", "has 2 items"},
           {R"("zoo:wolf": {"prey[x]": "hare"})", "wolf.prey[x]", "has 2 items"},
           {R"("zoo:wolf": {"prey[0]": null})", "wolf.prey[0]", R"("prey-")"},
           {R"("zoo:wolf": {"dying": {"count": 2}})", "wolf.dying", R"("do")"},
           {R"("elk": {"title": "a\u0000b"})", "beasts.elk.title", "no zero"},
           {R"("elk": {"bite": "1000000d6"})", "beasts.elk.bite", "0 to 1000"},
           {R"("elk": {"bite": "2d"})", "beasts.elk.bite", "dice such as"},
           {R"("elk": {"like": "elk"})", "beasts.elk", "circle"},
           {R"("elk": {"\u001b[2J": 1})", R"(beasts.elk.\x1b[2J)", "no key"},
           {R"("zoo:wolff": {})", "beasts.zoo:wolff", R"("zoo:wolf")"},
           {R"("elk": {"prey": "nobodys:hare"})", "beasts.elk.prey", R"("zoo:hare")"}}) {
    EXPECT_THAT(error_in(rows), says("mod/rows.json:1", path, advice, "--disable mod")) << rows;
  }
}

TEST_F(Content, ATwinIsFoundAmongAnyNumberOfKeysButNotAmongNotes) {
  for (const int32_t count : {1, 80, 300}) {
    std::string rows = R"("_note": 1, "_note": 2)";
    for (int32_t i = 0; i < count; ++i) rows += ", \"elk" + std::to_string(i) + "\": {}";
    EXPECT_EQ(error_in(rows), "it loaded") << count;
    EXPECT_THAT(error_in(rows + R"(, "elk0": {})"), says("beasts.elk0", "also on line 1")) << count;
  }
}

TEST_F(Content, AFilePastTheLimitsIsRefused) {
  EXPECT_THAT(error_in(R"("elk": )" + std::string(100'000, '[')), says("nests over 64"));
  EXPECT_THAT(error_in("\"elk\": {\"title\": \"\xFF\"}"), says("rows.json:1:", "UTF-8"));
  fs::resize_file(root / "mods/mod/rows.json", size_t{17} << 20);
  EXPECT_THAT(load_error(), says("rows.json", "16 MiB"));
}

TEST_F(Content, AToolReadsItsOwnFilesAsContentIsRead) {
  add_rows("mod", R"("elk": {})");
  const Tool tool(load());
  write("good.json", R"({"prey": "elk", "acts": {"do": "summon", "kind": "hare"}})");
  write("bad.json", R"({"size": {"tal": 2}})");
  EXPECT_THAT([&] { tool.read<Beast>(root / "bad.json"); },
              testing::ThrowsMessage<Failure>(says("bad.json:1", "size.tal", R"("tall")")));
  const auto& good = tool.read<Beast>(root / "good.json");
  EXPECT_EQ(good.health, 10);
  EXPECT_THAT(ids(span(good.prey)), ElementsAre("mod:elk"));
  EXPECT_EQ(catalogue->failure(), "");
}

TEST_F(Content, APatchSetsMergesResetsAndEdits) {
  add_rows("mod", R"("zoo:wolf": {"health": null, "size": {"tall": 3}, "moves+": "fly",
    "moves-": "swim", "prey-": "hare", "skills": {"track": 9, "howl": null, "dig": 2}})");
  const Beast& wolf = beast("wolf");
  EXPECT_EQ(wolf.health, 10);
  EXPECT_THAT(wolf.size, testing::FieldsAre(2, 3));
  EXPECT_EQ(wolf.moves, 0b101);
  EXPECT_THAT(ids(span(wolf.prey)), ElementsAre("zoo:vole"));
  ASSERT_EQ(wolf.skills.size, 2);
  EXPECT_EQ(wolf.skills.data[0].level, 9);
  EXPECT_EQ(text(wolf.skills.data[1].name), "dig");
}

class Witch : public Content {
 protected:
  Witch() {
    add_rows("coven", R"("witch": {"dens": [{"wide": 2}, {"wide": 3}], "prey": ["hare", "vole"],
      "dying": {"do": "summon", "kind": "hare", "count": 2},
      "acts": [{"do": "summon", "kind": "hare"}, {"do": "summon", "kind": "vole", "count": 3}]})");
  }

  void patch(const std::string& pack, const std::string& keys) {
    add_rows(pack, R"("coven:witch": {)" + keys + "}", R"("needs": "coven")");
  }
  std::string summoned(Variant act) {
    const Summon& summon = *static_cast<const Summon*>(act.parameters);
    return std::to_string(summon.count) + " " + ids({&summon.kind, 1})[0];
  }
};

TEST_F(Witch, APatchChangesOneKeyOfACaseUnlessItNamesACase) {
  patch("mod", R"("dying": {"count": 5})");
  EXPECT_EQ(summoned(beast("witch").dying), "5 zoo:hare");
  patch("mod", R"("dying": {"do": "summon", "kind": "vole"})");
  EXPECT_EQ(summoned(beast("witch").dying), "1 zoo:vole");
  patch("mod", R"("dying": {"kind": null})");
  EXPECT_THAT(load_error(), says(R"("kind" is missing)"));
}

TEST_F(Witch, APatchChangesOneElementOfAList) {
  patch("mod", R"("acts[1]": {"count": 9}, "dens[1]": {"tall": 4}, "prey[0]": "wolf")");
  const Beast& witch = beast("witch");
  EXPECT_EQ(summoned(witch.acts.data[0]), "1 zoo:hare");
  EXPECT_EQ(summoned(witch.acts.data[1]), "9 zoo:vole");
  EXPECT_THAT(span(witch.dens), ElementsAre(testing::FieldsAre(2, 1), testing::FieldsAre(3, 4)));
  EXPECT_THAT(ids(span(witch.prey)), ElementsAre("zoo:wolf", "zoo:vole"));
}

TEST_F(Witch, ARowThatIsLikeAnotherChangesOnlyItsOwnElements) {
  add_rows("mod", R"("hag": {"like": "witch", "acts[0]": {"count": 7}})", R"("needs": "coven")");
  EXPECT_EQ(summoned(beast("hag").acts.data[0]), "7 zoo:hare");
  EXPECT_EQ(summoned(beast("witch").acts.data[0]), "1 zoo:hare");
}

TEST_F(Witch, APatchDoesNotReachARowThatIsLikeHer) {
  add_rows("mod", R"("hag": {"like": "witch"})", R"("needs": "coven")");
  patch("one", R"("acts[0]": {"count": 7})");
  EXPECT_EQ(summoned(beast("witch").acts.data[0]), "7 zoo:hare");
  EXPECT_EQ(summoned(beast("hag").acts.data[0]), "1 zoo:hare");
}

TEST_F(Witch, APositionIsDisputedOnlyByWhatSetsOrMovesIt) {
  patch("two", R"("acts[0]": {"count": 9})");
  for (const std::string keys : {R"("acts+": {"do": "summon", "kind": "wolf"})",
                                 R"("acts[1]": {"count": 8})", R"("acts[0]": {"kind": "wolf"})"}) {
    patch("one", keys);
    EXPECT_EQ(load_error(), "it loaded") << keys;
  }
  for (const std::string keys :
       {R"("acts-": {"do": "summon", "kind": "hare"})", R"("acts[0]": {"count": 8})",
        R"("acts": {"do": "summon", "kind": "wolf"})"}) {
    patch("one", keys);
    EXPECT_THAT(load_error(), says("witch.acts[0].count", "one/rows.json", "two/rows.json"));
  }
}

TEST_F(Content, TwoPacksThatExtendOneListBothSurvive) {
  add_rows("one", R"("elk": {}, "zoo:wolf": {"prey+": ["elk"]})");
  add_rows("two", R"("ox": {}, "zoo:wolf": {"prey+": {"after": "hare", "insert": ["ox"]}})");
  EXPECT_THAT(prey_of("wolf"), ElementsAre("zoo:hare", "two:ox", "zoo:vole", "one:elk"));
}

TEST_F(Content, TwoPacksThatSetOneValueAreBothNamedUntilAThirdSettlesIt) {
  add_rows("one", R"("zoo:wolf": {"size": {"tall": 5}, "health": 50})");
  add_rows("two", R"("zoo:wolf": {"size": {"tall": 6}, "health": 50})");
  EXPECT_THAT(load_error(), says("zoo:wolf.size.tall", "one/rows.json", "two/rows.json"));
  add_rows("umpire", R"("zoo:wolf": {"size": {"tall": 6}})", R"("needs": "two")");
  EXPECT_THAT(load_error(), says("zoo:wolf.size.tall"));
  add_rows("umpire", R"("zoo:wolf": {"size": {"tall": 7}})", R"("needs": "one, two")");
  EXPECT_EQ(beast("wolf").size.tall, 7);
}

TEST_F(Content, APackMayOverruleOneThatItNeeds) {
  add_rows("one", R"("zoo:wolf": {"health": 51})", R"("needs": "two")");
  add_rows("two", R"("zoo:wolf": {"health": 52})");
  EXPECT_EQ(beast("wolf").health, 51);
}

TEST_F(Content, AStrangersPackOverrulesABundledPacksPatch) {
  write("share/spinneret-data/extra/pack.json", R"({"version": "1.0.0"})");
  write("share/spinneret-data/extra/rows.json", R"({"beasts": {"zoo:wolf": {"health": 52}}})");
  add_rows("one", R"("zoo:wolf": {"health": 51})");
  EXPECT_EQ(beast("wolf").health, 51);
}

TEST_F(Content, ARowCanBeDeletedOnceNothingRefersToIt) {
  EXPECT_THAT(error_in(R"("zoo:hare": null)"), says("zoo:hare", "deleted", "beasts.wolf"));
  const std::string tidily = R"("zoo:hare": null, "zoo:wolf": {"prey-": "hare"})";
  EXPECT_THAT(error_in(tidily + R"(, "elk": {"acts": {"do": "summon", "kind": "hare"}})"),
              says("zoo:hare", "deleted", "beasts.elk"));
  add_rows("mod", tidily);
  EXPECT_THAT(all_ids(), ElementsAre("zoo:wolf", "zoo:vole"));
}

TEST_F(Content, LikeStartsFromADefinitionAsItsOwnPackMeantIt) {
  add_rows("mod", R"("hare": {}, "warg": {"like": "wolf", "health": 60, "prey+": "hare"})");
  EXPECT_THAT(prey_of("warg"), ElementsAre("zoo:hare", "zoo:vole", "mod:hare"));
  EXPECT_EQ(beast("warg").health, 60);
  EXPECT_EQ(beast("wolf").health, 30);
}

TEST_F(Content, AStrangersPackCannotChangeWhatANameMeans) {
  add_rows("one", R"("hare": {})");
  add_rows("two", R"("hare": {})");
  add_rows("user", R"("fox": {"prey": "hare"})");
  EXPECT_THAT(prey_of("fox"), ElementsAre("zoo:hare"));
  add_rows("user", R"("fox": {"prey": "hare"})", R"("needs": "two")");
  EXPECT_THAT(prey_of("fox"), ElementsAre("two:hare"));
  add_rows("user", R"("fox": {"prey": "hare"})", R"("needs": "one, two")");
  EXPECT_THAT(load_error(), says("ambiguous", "one:hare", "two:hare"));
}

TEST_F(Content, WhatUsesAnAbsentPackIsLeftOutWithWhatRefersToIt) {
  add_rows("sea", R"("eel": {})");
  add_rows("mod", R"("bear": {"prey": "otter"}, "otter": {"prey": "sea:eel"}, "elk": {},
    "imp": {"magic:mana": 1}, "zoo:hare": {"prey+": "bear", "health": 99})",
           R"("optional": "magic")");
  EXPECT_THAT(prey_of("hare"), ElementsAre("zoo:vole", "mod:bear"));
  options.disable = {"sea"};
  EXPECT_THAT(all_ids(), ElementsAre("zoo:wolf", "zoo:hare", "zoo:vole", "mod:elk"));
  EXPECT_EQ(beast("hare").health, 10);
}

TEST_F(Content, ACosmeticPackMayNotChangeTheRulesContent) {
  install(plugin<>({"paint", "1.0.0", "", SPN_ROLE_COSMETIC}), "mods");
  for (const std::string rows :
       {R"("ghost": {})", R"("zoo:wolf": {"health": 1})", R"("zoo:wolf": null)"}) {
    write("mods/paint.json", R"({"beasts": {)" + rows + "}}");
    EXPECT_THAT(load_error(), says("paint.json:1", "a cosmetic pack may not"));
  }
}

class Settings : public Content {
 protected:
  Settings() {
    add_pack("yaks", R"({"beasts": {"yak": {"health": 20}}})",
             R"("settings": {"vigour": "beasts.yak.health"})");
    options.settings = root / "settings.json";
  }

  std::vector<uint8_t> save_with(const char* kind) {
    const Context tool = load();
    const World world(tool, 1);
    Rules(world.inspect()).spawn(tool.row("beasts", kind), 1);
    const auto bytes = world.snapshot();
    return {bytes.begin(), bytes.end()};
  }
  std::string fault_of(const std::vector<uint8_t>& save) {
    return World(load(), save).status().reason;
  }
};

TEST_F(Settings, AUsersValueIsCheckedAndLaidOverThePacks) {
  write("settings.json", "\xEF\xBB\xBF{\"yaks\": {\"vigour\": 35}, // Tough.\r\n \"yak\": {}}");
  const Context tool = load();
  EXPECT_EQ(Facet<Beast>(tool)[tool.row("beasts", "yak")].health, 35);
  EXPECT_THAT(catalogue->notices(), ElementsAre(says("settings.json:2", R"("yaks"?)")));
  write("settings.json", R"({"yaks": {"vigor": 35}})");
  EXPECT_EQ(beast("yak").health, 20);
  EXPECT_THAT(catalogue->notices(), ElementsAre(says("settings.json:1", R"("vigour"?)")));
  write("settings.json", R"({"yaks": {"vigour": 350}})");
  EXPECT_THAT(load_error(), says("settings.json:1", "1 to 100"));
}

TEST_F(Settings, AFileOfALaterVersionIsRefused) {
  write("settings.json", R"({"version": 1, "yaks": {"vigour": 35}})");
  EXPECT_EQ(beast("yak").health, 35);
  write("settings.json", R"({"version": 2, "yaks": {"vigour": 35}})");
  EXPECT_THAT(load_error(), says("settings.json:1", "later release"));
}

TEST_F(Settings, ASaveNeedsTheSettingsThatItWasMadeWith) {
  write("settings.json", R"({"yaks": {"vigour": 35}})");
  const auto save = save_with("yak");
  EXPECT_EQ(fault_of(save), "");
  write("settings.json", "{}");
  EXPECT_THAT(fault_of(save), says("yaks 1.0.0+vigour=35", "pack-settings.json"));
}

TEST_F(Settings, ASaveOpensAfterARowIsRenamedAndSoDoesAPatchOfIt) {
  const auto save = save_with("yak");
  add_pack("yaks", R"({"beasts": {"ox": {}}})");
  EXPECT_THAT(fault_of(save), says("yaks:yak"));
  add_pack("yaks", R"({"beasts": {"ox": {"was": "yak"}}})");
  add_pack("herds", R"({"beasts": {"yaks:yak": {"health": 7}}})", R"("needs": "yaks")");
  EXPECT_EQ(fault_of(save), "");
  const Context tool = load();
  EXPECT_EQ(Facet<Beast>(tool)[tool.row("beasts", "ox")].health, 7);
}

}  // namespace spn::host_test::content
