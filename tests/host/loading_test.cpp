#include "installation.hpp"

namespace spn::host_test::loading {

using Loading = Installation;

TEST_F(Loading, NeedsComeFirstThenBundledPacksThenIds) {
  install<>("zebra");
  install<>("moth", SPN_ROLE_RULES, "zebra>=1.0");
  install<>("newt");
  add_pack("ant", "{}", R"("optional": ["bee", "unheard_of"])");
  add_pack("bee", "{}");
  EXPECT_THAT(load_order(), ElementsAre("newt", "zebra", "moth", "bee", "ant"));
}

TEST_F(Loading, DisablingAGroupTakesItsDependantsAlong) {
  install(plugin<>({"sparks", "1.0.0"}), "lib/spinneret/feel");
  install(plugin<>({"smoke", "1.0.0"}), "lib/spinneret/feel");
  install<>("embers", SPN_ROLE_RULES, "sparks");
  options.disable = {"feel"};
  EXPECT_THAT(load_order(), ElementsAre());
  options.enable = {"smoke"};
  EXPECT_THAT(load_order(), ElementsAre("smoke"));
}

TEST_F(Loading, ExtrasAreOffUntilAskedForOrNeeded) {
  install(plugin<>({"tides", "1.0.0"}), "lib/spinneret/packs");
  add_pack("reef", "{}", R"("needs": "tides", "enabled_by_default": false)");
  EXPECT_THAT(load_order(), ElementsAre());
  options.enable = {"reef"};
  EXPECT_THAT(load_order(), ElementsAre("tides", "reef"));
}

TEST_F(Loading, AFolderMayHoldALibraryInItsBuildFolder) {
  write("mods/early/pack.json", R"({"version": "1.2.0", "author": "Us", "license": "MIT"})");
  copy_library("early", "mods/early/build/early.so");
  write("mods/early/build/compile_commands.json", "[not content]");
  EXPECT_THAT(load_order(), ElementsAre("early"));
}

TEST_F(Loading, AnUnknownNameIsAnErrorWithTheNearest) {
  install<>("wands");
  options.disable = {"wnads"};
  EXPECT_THAT(load_error(), says("--disable", "wnads", R"("wands")"));
}

TEST_F(Loading, ABadDescriptorIsNamedWithTheWayRoundIt) {
  spn_plugin& bad = install<>("bad");
  const spn_plugin good = bad;
  bad.abi = SPN_ABI_VERSION + 1;
  EXPECT_THAT(load_error(), says("bad.so", "ABI 2", "--disable bad"));
  (bad = good).size = 16;
  EXPECT_THAT(load_error(), says("bad.so", "too short"));
  (bad = good).id = "Bad\x1b[2J";
  EXPECT_THAT(load_error(), says("bad.so", R"(Bad\x1b[2J)"));
  (bad = good).version = nullptr;
  EXPECT_THAT(load_error(), says("bad.so", "not a version"));
}

TEST_F(Loading, ADescriptorOfTheFirstReleaseOrALaterOneLoads) {
  install<>("first").size = offsetof(spn_plugin, teardown) + sizeof(void*);
  install<>("later").size = sizeof(spn_plugin) + 64;
  EXPECT_THAT(load_order(), ElementsAre("first", "later"));
}

TEST_F(Loading, ABadFileIsNamedAndNeverMappedOnceDisabled) {
  copy_library("early", "mods/cut.so");
  fs::resize_file(root / "mods/cut.so", fs::file_size(root / "mods/cut.so") / 2);
  copy_library("no_entry", "mods/no_entry.so");
  write("mods/prose.so", "Not a library at all.");
  copy_library("unlinked", "mods/unlinked.so");
  for (const auto& [name, cause] : {std::pair{"cut", "truncated"},
                                    {"no_entry", SPN_PLUGIN_SYMBOL},
                                    {"prose", "not a shared library"},
                                    {"unlinked", "missing_function"}}) {
    EXPECT_THAT(load_error(), says(cause, std::string("--disable ") + name));
    options.disable.emplace_back(name);
  }
  EXPECT_THAT(load_order(), ElementsAre());
}

TEST_F(Loading, TwoPacksOfOneIdAreBothNamed) {
  copy_library("early", "mods/one.so");
  copy_library("early", "mods/two.so");
  EXPECT_THAT(load_error(), says("one.so", "two.so", "--disable two"));
  options.disable = {"two"};
  EXPECT_THAT(load_order(), ElementsAre("early"));
}

TEST_F(Loading, APackThatIsNamedTakesThePlaceOfAnyOfItsId) {
  add_pack("wolves", "not JSON");
  write("work/wolves/pack.json", R"({"version": "2.0.0", "enabled_by_default": false})");
  options.packs = {root / "work/wolves"};
  EXPECT_STREQ(Tool(load()).packs().front().version, "2.0.0");
}

TEST_F(Loading, ALibraryOfAnotherVersionThanItsManifestIsRefused) {
  copy_library("early", "mods/early/early.so");
  write("mods/early/pack.json", R"({"version": "1.3.0"})");
  EXPECT_THAT(load_error(), says("1.3.0", "1.2.0", "--disable early"));
  write("mods/early/pack.json", R"({"version": "1.2"})");
  EXPECT_THAT(load_order(), ElementsAre("early"));
}

TEST_F(Loading, PacksThatConflictAreBothNamed) {
  add_pack("cats", "{}");
  add_pack("dogs", "{}", R"("conflicts": ["cats", "wolves"])");
  EXPECT_THAT(load_error(), says("dogs conflicts with cats", "--disable dogs"));
  options.disable = {"cats"};
  EXPECT_THAT(load_order(), ElementsAre("dogs"));
}

TEST_F(Loading, NeedsThatCannotBeMetAreExplained) {
  install<>("egg", SPN_ROLE_RULES, "hen");
  EXPECT_THAT(load_error(), says("egg needs", "hen", "not installed"));
  spn_plugin& hen = install<>("hen", SPN_ROLE_RULES, "egg");
  EXPECT_THAT(load_error(), says("cycle", "egg", "hen"));
  hen.needs = nullptr;
  add_pack("fox", "{}", R"("needs": ["hen>=1.10"])");
  EXPECT_THAT(load_error(), says("fox needs hen>=1.10", "1.0.0"));
}

TEST_F(Loading, AMisspeltManifestKeyIsPlaced) {
  add_pack("fox", "{}", R"("neds": [])");
  EXPECT_THAT(load_error(), says("fox/pack.json:1", "neds", R"("needs")"));
}

Words history;

struct Tidy : Rules {
  explicit Tidy(const Context& context) : Rules(context) {
    history.emplace_back("setup");
    on<&Tidy::notice>("notice");
  }
  ~Tidy() { history.emplace_back("teardown"); }
  void notice(const OnEntityCreated& /*created*/) { history.emplace_back("called"); }
};

struct SpawnsAsItGoes : Rules {
  using Rules::Rules;
  ~SpawnsAsItGoes() { spawn(no_row); }
};

struct Quitter : Rules {
  explicit Quitter(const Context& context) : Rules(context) {
    on<&Quitter::notice>("notice");
    throw Failure("not today");
  }
  void notice(const OnEntityCreated& /*created*/) { history.emplace_back("called"); }
};

TEST_F(Loading, EachSetupHasOneTeardownAndNoCallAfterIt) {
  install<SpawnsAsItGoes>("first");
  install<Tidy>("second");
  const Context tool = load();
  history.clear();
  Rules(World(tool, 1).inspect());
  EXPECT_THAT(history, ElementsAre("setup", "teardown"));
}

TEST_F(Loading, ASetupThatSubscribesAndThenFailsLeavesNothingBehind) {
  install<Tidy>("first");
  install<Quitter>("second");
  history.clear();
  EXPECT_THAT(load_error(), says("second: not today", "--disable second"));
  EXPECT_THAT(history, ElementsAre("setup", "teardown"));
}

TEST_F(Loading, AFieldOutsideItsStructIsRefused) {
  install<>("sloppy").declare = [](const spn_host* host, spn_context* context) {
    const spn_field field{.name = "far", .kind = SPN_FIELD_INTEGER, .offset = 8, .size = 4};
    const spn_type type{"small", 8, nullptr, &field, 1};
    host->rules->declare_component(context, &type, nullptr);
  };
  EXPECT_THAT(load_error(), says("sloppy", "far", "outside"));
}

}  // namespace spn::host_test::loading
